door-night-run = Noite Afora
night-rules = Uma noite no parque: doze paradas em três atos, com um chefão no fim de cada um. Em cada parada, você escolhe uma de três rodadas. Se vencer, leva um amuleto, que ajuda em todos os jogos até o amanhecer. Se perder, uma das suas lanternas se apaga. A partida é salva enquanto você joga.
night-help-choose = Escolher
night-help-click = Clique na carta
night-which = Noite
night-name = Noite { $night } de { $nights }
night-1 = Doze paradas em cinco jogos, com três vidas. Cada vitória dá um amuleto.
night-2 = Todas as metas são maiores.
night-3 = Todas as metas são maiores, e os chefões, ainda mais duros.
night-4 = Como a terceira noite, e nenhum prêmio devolve vidas.
night-5 = Como a quarta noite, com metas ainda maiores.
night-6 = Como a quinta noite, só com duas vidas.
night-closed = Vença a noite { $night } para abrir esta.
night-no-best = Sem pontuação
night-start = Iniciar partida
night-daily = Noite de hoje
night-charms = Amuletos
night-waiting =
    { $lives ->
        [one] Sua partida da noite { $night } espera, com { $lives } vida.
       *[other] Sua partida da noite { $night } espera, com { $lives } vidas.
    }
night-closed-charm = Amuleto bloqueado
night-opens-after =
    { $stops ->
        [one] Vença mais { $stops } parada para liberá-lo.
       *[other] Vença mais { $stops } paradas para liberá-lo.
    }
night-charm-opened = Novo amuleto para a próxima partida: { $name }
night-act-1 = Ocaso
night-act-2 = Meia-noite
night-act-3 = Madrugada
night-heading = { $act }: { $task }
night-choose-stall = escolha a barraca
night-choose-boss = escolha o chefão
night-take-a-charm = Pegue um amuleto
night-your-charms = Seus amuletos
night-no-charms = Cada vitória dá um amuleto.
night-preparing = Abrindo as barracas…
night-route = A noite
night-stop = Parada { $stop } de { $stops }
night-lives = Vidas
night-offer = { $game }: { $goal }. Reviravolta: { $twist }.
night-charm = Amuleto { $name }: { $text }
night-several = { $name }, você tem { $count }
night-rare = Raro
night-held = Você tem { $count }
night-prize = Prêmio
night-prize-tickets = Um amuleto e { $tickets } fichas.
night-prize-rare = Um amuleto raro.
night-prize-twin = O amuleto escolhido, em dobro.
night-prize-life = Um amuleto e uma vida.
night-more = +{ $percent }%
night-less = −{ $percent }%
night-lives-left =
    { $lives ->
        [0] Era sua última vida
        [one] Resta { $lives } vida
       *[other] Restam { $lives } vidas
    }
night-leave-title = Sair do parque?
night-leave-question = A partida fica salva e continua deste exato momento.
night-unsaved = Esta partida não pontua nem é salva.
night-save-and-leave = Sair por ora
night-give-up = Desistir
night-restart-question = Isso encerra a partida e começa outra. Você vai perder os amuletos e os pontos.
night-won = Você viu o sol raiar!
night-ended = Fim na parada { $stop }
night-opened = Noite { $night } liberada
night-again = Outra partida
endless-rows = Filas
endless-next-row = Fila { $row } chega em
endless = Sem fim
endless-lives = Fugas restantes
endless-wave = Leva { $wave }
co-op = Co-op
together-pad-joined = Um controle entrou como jogador { $player }
together-player = Jogador { $player }
together-set-up = Passe! +{ $points }
together-set-up-factor = Passe! ×2
together-first-keys = <p1-left><p1-right> miram, <p1-fire> atira
together-second-keys = <p2-left><p2-right> miram, <p2-fire> atira
together-join = Para entrar, aperte uma tecla ou botão do controle.
together-set-ups = Passes
endless-over = As filas venceram
together-pointer = Cursor é do jogador 2
