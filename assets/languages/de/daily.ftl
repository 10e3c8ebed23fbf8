daily-title = Tagesrunde
daily-date = { $date }: dieselben fünf für alle
daily-streak =
    { $days ->
        [0] Starte eine Serie
        [one] { $days } Tag
       *[other] { $days } Tage in Folge
    }
daily-time-to-next = Neue Runden in { $hours } h { $minutes } min
daily-time-left = Beende eine binnen { $hours } h { $minutes } min
daily-making = Im Druck…
daily-new = Neu
daily-try-again = Nochmal
daily-best = Rekord
daily-play = Tagesrunde in { $game } spielen
daily-back = Zurück
daily-bronze = Bronze
daily-silver = Silber
daily-gold = Gold
daily-result = Tagesergebnis
daily-points = { $points } / { $most }
daily-copy = Kopieren
daily-copy-result = Tagesergebnis kopieren
daily-line =
    { $days ->
        [one] Popcade { $date } { $medals } { $points }
       *[other] Popcade { $date } { $medals } { $points }, { $days } Tage in Folge
    }
