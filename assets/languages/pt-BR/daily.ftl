daily-title = Rodada do dia
daily-date = { $date }: as mesmas cinco para todos
daily-streak =
    { $days ->
        [0] Comece uma série
        [one] { $days } dia
       *[other] { $days } dias seguidos
    }
daily-time-to-next = Novas rodadas em { $hours } h { $minutes } min
daily-time-left = Termine uma em até { $hours } h { $minutes } min
daily-making = Imprimindo…
daily-new = Nova
daily-try-again = Repetir
daily-best = Recorde
daily-play = Jogar o { $game } de hoje
daily-back = Voltar
daily-bronze = Bronze
daily-silver = Prata
daily-gold = Ouro
daily-result = Resultado do dia
daily-points = { $points } / { $most }
daily-copy = Copiar
daily-copy-result = Copiar resultado do dia
daily-line =
    { $days ->
        [one] Popcade { $date } { $medals } { $points }
       *[other] Popcade { $date } { $medals } { $points }, { $days } dias seguidos
    }
