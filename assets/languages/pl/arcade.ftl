door-daily = Runda dnia
door-daily-streak = Runda dnia: { $days }
door-replays = Powtórki
door-mods = Mody
door-quit = Wyjdź
stall-open-menu = Otwórz menu
stall-play = Graj
attract-click = Kliknij, by grać
attract-key = Naciśnij klawisz
attract-button = Naciśnij przycisk
about-introduction = Popcade { $version }: nadmorski salon gier, w których wszystko pęka.
about-licence-heading = Wolny program
about-licence = Licencja MIT lub Apache-2.0
about-lettering-heading = Krój pisma
about-lettering = Noto Sans od Google
about-instruments-heading = Instrumenty
about-instruments = Fluid R3 Franka Wena
help-play = Gramy!
help-aim = Celowanie
help-point = Mysz
help-either = { $pointer } lub { $keys }
round-ready = Uwaga…
round-go = Start!
zoom-in = Przybliż
zoom-out = Oddal
round-slowed = Zwolniono do { $percent }%, by nadążyć
round-by-bot = Gra bot
round-by-replay = Powtórka
round-taken-over = Gra przejęta
ghost-ahead = +{ $points }
ghost-behind = −{ $points }
resuming-title = Wznawianie
resuming-text = Szukamy, gdzie przerwano grę…
resuming-failed = Nie można wznowić tego podejścia. { $cause }
unfinished-run-title = Podejście w toku
unfinished-run = Twoje podejście dotarło do poziomu { $level } z wynikiem { $score }. Nowa gra je zakończy.
unfinished-run-waiting = Wcześniejsze podejście dotarło do poziomu { $level } z wynikiem { $score }. Nowa gra go nie usunie.
unfinished-runs-title = Podejścia w toku
unfinished-runs = Niedokończone podejścia: { $runs }. Wybierz jedno, a reszta poczeka.
unfinished-runs-choice = Poziom { $level }, wynik { $score }
exit-leave-title = Opuść rundę
exit-loses-match = Obecny stan meczu przepadnie.
exit-loses-run = Stracisz to podejście, które dotarło do poziomu { $level }.
exit-loses-stage = Stracisz punkty zdobyte na tym poziomie: { $points }.
exit-loses-score = Stracisz swój wynik: { $score }.
pause-title = Pauza
pause-resume = Wznów
ending-won = Udało się!
ending-lost = Koniec gry
ending-time-up = Czas minął!
ending-cut-short = Koniec
ending-total = Razem
ending-record = Nowy rekord!
ending-place = Miejsce { $place }, rekord { $best }
ending-name = Imię: { $name }
ending-retry = Jeszcze raz
ending-watch-again = Obejrzyj znów
ending-next = Dalej
ending-restart-stage = Powtórz poziom za darmo
name-of-player = Twoje imię
name-is-empty = Wpisz nazwę.
name-hint = Pisz lub wybieraj litery.
name-pad-hint = <confirm> pisze, <erase> kasuje, <pause> zapisuje
scores-row = Miejsce { $place }: { $name }, { $score }
scores-rounds =
    { $rounds ->
        [0] Pierwsze miejsce czeka
        [one] Zagrano raz
       *[other] Zagrano { $rounds } razy
    }
scores-turns =
    { $turns ->
        [one] { $turns } tura
        [few] { $turns } tury
       *[many] { $turns } tur
    }
scores-full-guide = tor
scores-slowed = wolno
title-hero = Bubble Hero
title-boomshine = Son of Boomshine
title-sushi = Sushi Gone
title-dingle = Dingle Pop
title-balloon = Pop the Balloon
title-night = Nocny rajd
title-matches = Razem
