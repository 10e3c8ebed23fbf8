daily-title = Runda dnia
daily-date = { $date }: rundy wspólne dla wszystkich
daily-streak =
    { $days ->
        [0] Zacznij serię
        [one] { $days } dzień
       *[other] { $days } dni z rzędu
    }
daily-time-to-next = Nowe rundy za { $hours } h { $minutes } min
daily-time-left = Ukończ jedną w ciągu { $hours } h { $minutes } min
daily-making = Drukujemy…
daily-new = Nowa
daily-try-again = Jeszcze raz
daily-best = Rekord
daily-play = Zagraj dziś w { $game }
daily-back = Wróć
daily-bronze = Brąz
daily-silver = Srebro
daily-gold = Złoto
daily-result = Wynik dnia
daily-points = { $points } / { $most }
daily-copy = Kopiuj
daily-copy-result = Kopiuj wynik dnia
daily-line =
    { $days ->
        [one] Popcade { $date } { $medals } { $points }
       *[other] Popcade { $date } { $medals } { $points }, { $days } dni z rzędu
    }
