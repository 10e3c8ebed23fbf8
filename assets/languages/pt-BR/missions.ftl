mission-clear = Limpe
mission-score = Pontos
mission-collect = Colete
mission-rescue = Salve
mission-survive = Resista
mission-boss = Chefão
mission-shots = Tiros
mission-steps = Jogadas
mission-clicks = Cliques
mission-time = Tempo
mission-misses = Vidas
mission-stars = Estrelas
mission-left = Mais { $count }
mission-share = { $part } / { $whole }
mission-goal = Meta
mission-start-by-pointer = Clique ou toque para iniciar
mission-start-by-keys = <fire> inicia
mission-task-clear = Limpe o campo
mission-task-score =
    { $points ->
        [one] Faça { $points } ponto
       *[other] Faça { $points } pontos
    }
mission-task-collect =
    { $count ->
        [one] Colete isto
       *[other] Colete tudo isto
    }
mission-task-rescue =
    { $count ->
        [one] Salve este
       *[other] Salve estes
    }
mission-task-boss = Vença o chefão
mission-task-survive = Resista por { $limit }
mission-task-within = { $task } em { $limit }
mission-so-many-shots =
    { $count ->
        [one] { $count } tiro
       *[other] { $count } tiros
    }
mission-so-many-steps =
    { $count ->
        [one] { $count } jogada
       *[other] { $count } jogadas
    }
mission-so-many-clicks =
    { $count ->
        [one] { $count } clique
       *[other] { $count } cliques
    }
mission-so-many-seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
mission-so-many-misses =
    { $count ->
        [one] { $count } vida: não erre
       *[other] { $count } vidas: cada erro custa uma
    }
mission-won = Missão cumprida!
mission-out-of-shots = Sem tiros
mission-out-of-steps = Sem jogadas
mission-out-of-clicks = Sem cliques
mission-out-of-time = Fim do tempo
mission-out-of-misses = Erros demais
mission-short-of-nothing = Você bateu a meta, mas não venceu a rodada
mission-short-of-clear =
    { $count ->
        [one] Só faltou tirar { $count }
       *[other] Faltou tirar { $count }
    }
mission-short-of-score =
    { $points ->
        [one] Faltou { $points } ponto
       *[other] Faltaram { $points } pontos
    }
mission-short-of-collect = Faltou coletar
mission-short-of-rescue = Faltou salvar
mission-short-of-boss = O chefão ainda tinha { $health } de vida
mission-short-of-survive = Faltou resistir por { $limit }
mission-star-for-win = Vitória
lucky-dip-question = Qual a dificuldade da missão?
lucky-dip-making = Criando sua missão…
lucky-dip-breezy = Moleza
lucky-dip-gentle = Leve
lucky-dip-medium = Média
lucky-dip-hard = Dura
lucky-dip-fierce = Feroz
pieces = Peças
pieces-of-level = Peças deste nível
pieces-new =
    { $count ->
        [one] Peça nova!
       *[other] Peças novas!
    }
pieces-next = Seguir
pieces-skip = Pular
pieces-page = Página
pieces-page-of = Página { $page } de { $pages }
