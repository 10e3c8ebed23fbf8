daily-title = Défi du jour
daily-date = { $date } : les mêmes défis pour tous
daily-streak =
    { $days ->
        [0] Lance une série
        [one] { $days } jour
       *[other] { $days } jours de suite
    }
daily-time-to-next = Prochains défis dans { $hours } h { $minutes } min
daily-time-left = Finis-en un d’ici { $hours } h { $minutes } min
daily-making = Impression…
daily-new = À jouer
daily-try-again = Réessayer
daily-best = Record
daily-play = Jouer le défi du jour : { $game }
daily-back = Retour
daily-bronze = Bronze
daily-silver = Argent
daily-gold = Or
daily-result = Résultat du jour
daily-points = { $points } / { $most }
daily-copy = Copier
daily-copy-result = Copier le résultat du jour
daily-line =
    { $days ->
        [one] Popcade { $date } { $medals } { $points }
       *[other] Popcade { $date } { $medals } { $points }, { $days } jours de suite
    }
