daily-title = Reto diario
daily-date = { $date }: los mismos cinco para todos
daily-streak =
    { $days ->
        [0] Inicia una racha
        [one] { $days } día
       *[other] { $days } días seguidos
    }
daily-time-to-next = Nuevos retos en { $hours } h { $minutes } min
daily-time-left = Tienes { $hours } h { $minutes } min para acabar uno
daily-making = Creando…
daily-new = Nuevo
daily-try-again = Reintentar
daily-best = Récord
daily-play = Jugar al { $game } de hoy
daily-back = Atrás
daily-bronze = Bronce
daily-silver = Plata
daily-gold = Oro
daily-result = Resultado de hoy
daily-points = { $points } / { $most }
daily-copy = Copiar
daily-copy-result = Copiar resultado de hoy
daily-line =
    { $days ->
        [one] Popcade { $date } { $medals } { $points }
       *[other] Popcade { $date } { $medals } { $points }, { $days } días seguidos
    }
