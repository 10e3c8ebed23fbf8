sushi-play = Jogar
sushi-learn = Aprenda a jogar
sushi-skip-tutorial = Pular o tutorial
sushi-mall = Loja
sushi-pets = Pets
sushi-back = Voltar
sushi-wallet = Abrir a Loja. Energia: { $strength }. Ouro: { $gold }. Diamantes: { $diamonds }.
sushi-modes-title = Escolha o modo
sushi-leisure = Lazer
sushi-leisure-summary = Sem pressa. Bata a meta de cada nível com as jogadas que tiver.
sushi-challenge = Desafio
sushi-challenge-summary = Rápido! Pontue o máximo em um minuto, com combos.
sushi-no-best = Sem recorde
sushi-level = Nível { $level }
sushi-reach = Meta
sushi-level-price = Jogar custa 1 de energia. O treino é grátis e não dá prêmios.
sushi-level-carried =
    { $score ->
        [one] Você leva { $score } ponto. Um novo jogo encerra esta partida.
       *[other] Você leva { $score } pontos. Um novo jogo encerra esta partida.
    }
sushi-challenge-task =
    { $seconds ->
        [one] Pontue o máximo em { $seconds } segundo
       *[other] Pontue o máximo em { $seconds } segundos
    }
sushi-skills-heading = Habilidades para esta rodada
sushi-practice = Treino
sushi-start-prepaid = Iniciar: já pago
sushi-buy-strength = Comprar 1
sushi-out-of-strength = Sua energia acabou, então é só treino.
sushi-supplies = Itens
sushi-upgrades = Melhorias
sushi-buy-for-gold = Comprar { $ware } por { $gold } de ouro
sushi-buy-for-diamonds =
    { $diamonds ->
        [one] Comprar { $ware } por { $diamonds } diamante
       *[other] Comprar { $ware } por { $diamonds } diamantes
    }
sushi-buy-for-both =
    { $diamonds ->
        [one] Comprar { $ware } por { $gold } de ouro e { $diamonds } diamante
       *[other] Comprar { $ware } por { $gold } de ouro e { $diamonds } diamantes
    }
sushi-skill-ready = Pronta
sushi-top-level = Máx.
sushi-cooldown =
    { $seconds ->
        [one] Recarrega em { $seconds } segundo
       *[other] Recarrega em { $seconds } segundos
    }
sushi-cooldown-upgrade =
    { $seconds ->
        [one] Recarrega em { $seconds } segundo, não { $now }
       *[other] Recarrega em { $seconds } segundos, não { $now }
    }
sushi-slice = Corte
sushi-slice-effect = Corta o que você tocar por 5 s
sushi-picky = Gula
sushi-picky-effect = Leva todos do tipo mais comum
sushi-bang = Cabum triplo
sushi-bang-short = Cabum
sushi-bang-effect = Três bombas caem e explodem
sushi-gold-finger = Dedo de ouro
sushi-gold-finger-effect = Todo sushi vira moeda de ouro
sushi-resurrection = Ressurreição
sushi-resurrection-effect = Mais cinco jogadas, se precisar
sushi-strength = Energia
sushi-strength-effect = Paga um novo jogo
sushi-score-up = Mais pontos
sushi-score-up-effect = 10% mais pontos
sushi-time-reverse = Volta no tempo
sushi-time-reverse-effect = Cada relógio devolve 6 segundos
sushi-easy-combo = Combo fácil
sushi-easy-combo-effect = Combos duram 3,5 segundos
sushi-death-bomb = Bomba final
sushi-death-bomb-effect = Explode quando o tempo acaba
sushi-miso = Missô
sushi-miso-effect = Varre as filas de baixo
sushi-yuzu = Yuzu
sushi-yuzu-effect = Late, e o sushi vira o favorito dele
sushi-fugu = Fugu
sushi-fugu-effect = Infla sushis, que viram bombas de wasabi
sushi-adopt = Adotar
sushi-adopt-for = Adotar por
sushi-pet-choose = Escolher
sushi-pet-chosen = Escolhido
sushi-pet-rows = Filas
sushi-pet-blocks = Blocos
sushi-pet-appetite = Apetite
sushi-pet-figure = { $name }: { $now }
sushi-pet-figure-next = { $name }: { $now }, depois { $next }
sushi-level-of = Nível { $level } de { $levels }
sushi-target = Meta: { $target }
sushi-target-reached = Meta batida
sushi-target-raised = A meta subiu
sushi-target-raised-reason = Você está bem à frente, então a meta é sua pontuação mais { $gain }.
sushi-steps = Jogadas
sushi-time = Tempo
sushi-time-gained = +6
sushi-combo = Combo { $steps }
sushi-combo-factor = ×{ $whole },{ $tenths }
sushi-pet-call = Chamar { $pet }
sushi-pet-ready-click = Pronto! Clique
sushi-pet-ready-key = Pronto! <item5>
sushi-prop-in-mall = Você não tem. A Loja vende.
sushi-prop-not-given = Você não tem nesta rodada.
sushi-shuffle = Sem ligações. Misturar!
sushi-level-passed = Nível { $level } vencido
sushi-reward-gold = +{ $gold } de ouro
sushi-reward-diamonds =
    { $diamonds ->
        [one] +{ $diamonds } diamante
       *[other] +{ $diamonds } diamantes
    }
sushi-reward-practice = Treino não dá prêmios
sushi-level-task =
    { $steps ->
        [one] Chegue a { $target } em { $steps } jogada
       *[other] Chegue a { $target } em { $steps } jogadas
    }
sushi-offer =
    { $points ->
        [one] Falta { $points }.
       *[other] Faltam { $points }.
    } Quer mais { $steps } jogadas?
sushi-offer-free-restart = Ou recuse e reinicie o nível de graça.
sushi-offer-decline = Agora não
sushi-offer-use = Usar 1 de { $stock }
sushi-offer-none = Acabou
sushi-offer-balance = Você tem { $gold } de ouro
sushi-score = Pontos
sushi-streak = Série
sushi-streak-hint = Ligue { $length } ou mais
sushi-fever = Frenesi
sushi-fever-left = Frenesi: mais { $links }
sushi-fever-news = Frenesi!
sushi-goal-met = Servido!
sushi-played-steps = Jogadas feitas
sushi-played-seconds = Segundos jogados
sushi-spare-steps = Jogadas de sobra
sushi-spare-seconds = Tempo de sobra
sushi-item-salmon = Salmão
sushi-item-maki = Maki
sushi-item-onigiri = Onigiri
sushi-item-tamago = Tamago
sushi-item-temaki = Temaki
sushi-item-octopus = Polvo
sushi-item-special = Especiais
sushi-item-ice = Gelo
sushi-item-crate = Caixotes
sushi-item-wasabi = Wasabi
sushi-item-dish = Pratos
sushi-item-crab = Rei Siri
sushi-piece-orders-heading = Pedidos
sushi-piece-orders = Colete o que está no pedido, com ligações ou explosões. Os sushis pedidos têm etiqueta.
sushi-piece-shaped-board-heading = Com vãos
sushi-piece-shaped-board = Nenhuma ligação cruza um vão do tabuleiro, mas os blocos caem por ele.
sushi-piece-ice-heading = Gelo
sushi-piece-ice = Tire o sushi de uma casa congelada para quebrar o gelo. Se for grosso, duas vezes.
sushi-piece-crate-heading = Caixotes
sushi-piece-crate = Quebre o caixote com uma ligação ao lado ou uma explosão. Os com cinta de ferro pedem mais um golpe.
sushi-piece-dish-heading = Pratos
sushi-piece-dish = Tire o que há sob o prato. Ele é servido no pé da coluna.
sushi-piece-conveyor-heading = Esteiras
sushi-piece-conveyor = Após cada jogada, a esteira leva os blocos uma casa adiante, dando a volta.
sushi-piece-wasabi-heading = Wasabi invasor
sushi-piece-wasabi = Tire o wasabi com uma ligação ao lado ou uma explosão. Ele se espalha se a jogada não tirar nenhum.
sushi-piece-fever-heading = Frenesi
sushi-piece-fever = Ligações longas enchem a barra. Aí as três seguintes levam tudo ao lado e valem o dobro.
sushi-piece-crab-heading = Rei Siri
sushi-piece-crab = Cada bloco tirado em volta dele causa dano. Depois ele corre para a casa marcada.
sushi-new-game-ends-run = Um novo jogo encerra esta partida no nível { $level }.
sushi-new-game-costs = Um novo jogo encerra esta partida no nível { $level } e custa 1 de energia.
sushi-leave-run-title = Sair da partida
sushi-leave-run = Dar um tempo guarda a partida como estava após o nível { $level }. Desistir a encerra ali, com pontuação de { $score }.
sushi-quit-run = Desistir
sushi-take-break = Dar um tempo
sushi-leave-loses-fee = Você vai perder o ponto de energia que esta rodada custou.
sushi-restart-loses-fee = Você vai perder o ponto de energia que esta rodada custou. Outra rodada custa o mesmo.
sushi-leave-also-loses-fee = { $loss } Também vai perder o ponto de energia que esta rodada custou.
sushi-restart-also-loses-fee = { $loss } Também vai perder o ponto de energia que esta rodada custou. Outra rodada custa o mesmo.
sushi-ending-taught = Muito bem!
sushi-ending-won = Prato limpo!
sushi-ending-lost = Sem jogadas
sushi-ending-quit = Acabou
sushi-gold = Ouro
sushi-diamonds = Diamantes
sushi-restart-game = Reiniciar jogo
sushi-play-again = Jogar de novo
sushi-play-leisure = Jogar Lazer
sushi-tutorial-heading = Lição { $lesson } de { $lessons }
sushi-tutorial-fire-key = Atirar: <fire>
sushi-tutorial-passed = Delícia!
sushi-tutorial-link = Deslize por três ou mais iguais e solte. Diagonais valem.
sushi-tutorial-link-keys = Aperte Atirar, passe por três ou mais iguais e aperte de novo.
sushi-tutorial-run = Uma linha reta de três ou mais sai com um clique duplo. Experimente.
sushi-tutorial-run-keys = Uma linha reta de três ou mais sai se você apertar Atirar duas vezes nela.
sushi-tutorial-long = Ligações longas valem muito mais. Ligue sete ou mais e ganhe um bloco especial.
sushi-tutorial-special = Clique no bloco especial para ativá-lo.
sushi-tutorial-special-keys = Aperte Atirar no bloco especial para ativá-lo.
sushi-tutorial-prop = Itens não gastam jogada. Use a Gula, ali embaixo, para levar o tipo mais comum.
sushi-tutorial-pet = Seu pet se carrega com o sushi favorito. Ele já está pronto: clique nele!
sushi-tutorial-pet-keys = Seu pet se carrega com o sushi favorito. Ele já está pronto: é só chamar!
sushi-lesson-link-heading = Ligue três ou mais
sushi-lesson-link = Passe por sushis iguais, até na diagonal. Ligações longas valem muito mais.
sushi-lesson-run-heading = Tire uma linha
sushi-lesson-run = Aperte duas vezes uma linha reta de três ou mais para tirá-la de uma vez.
sushi-lesson-specials-heading = Ganhe especiais
sushi-lesson-specials = Sete ou mais deixam um bloco especial. Aperte-o para ativar.
sushi-help-more = Lazer: bata cada meta com as jogadas que tiver. Desafio: pontue o máximo em um minuto.
sushi-help-link = Ligar
sushi-help-slide = Deslize
sushi-help-props = Itens
sushi-help-click = Clique
sushi-help-pet = Pet
sushi-help-click-pet = Clique nele

sushi-spoken-keys = Mova com as setas. <fire> começa uma ligação, as setas juntam sushis do mesmo tipo e <fire> termina. Ligue pelo menos 3.
sushi-spoken-offer-keys = <confirm> aceita e <back> recusa.
sushi-spoken-pet-ready = Pet pronto: <item5>
sushi-spoken-standing = Pontos: { $score } de { $target }. Jogadas restantes: { $steps }.
sushi-spoken-score = Pontos: { $score }.
sushi-spoken-row = Fila { $row }: { $blocks }
sushi-spoken-cell = { $block }, fila { $row }, coluna { $column }.
sushi-spoken-group = Grupo de { $count }.
sushi-spoken-link = Ligação de { $count }.
sushi-spoken-ways = Iguais: { $ways }.
sushi-spoken-up-left = acima à esquerda
sushi-spoken-up = acima
sushi-spoken-up-right = acima à direita
sushi-spoken-left = esquerda
sushi-spoken-right = direita
sushi-spoken-down-left = abaixo à esquerda
sushi-spoken-down = abaixo
sushi-spoken-down-right = abaixo à direita
