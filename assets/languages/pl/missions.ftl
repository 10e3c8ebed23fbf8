mission-clear = Wyczyść
mission-score = Wynik
mission-collect = Zbierz
mission-rescue = Ocal
mission-survive = Wytrwaj
mission-boss = Boss
mission-shots = Strzały
mission-steps = Ruchy
mission-clicks = Kliki
mission-time = Czas
mission-misses = Życia
mission-stars = Gwiazdki
mission-left = Jeszcze { $count }
mission-share = { $part } / { $whole }
mission-goal = Cel
mission-start-by-pointer = Kliknij, aby zacząć
mission-start-by-keys = <fire> zaczyna
mission-task-clear = Wyczyść planszę
mission-task-score =
    { $points ->
        [one] Zdobądź { $points } punkt
        [few] Zdobądź { $points } punkty
       *[many] Zdobądź { $points } punktów
    }
mission-task-collect =
    { $count ->
        [one] Zbierz to
       *[other] Zbierz je
    }
mission-task-rescue =
    { $count ->
        [one] Rusz na ratunek
       *[other] Ocal je
    }
mission-task-boss = Pokonaj bossa
mission-task-survive = Wytrwaj przez { $limit }
mission-task-within = { $task }, mając { $limit }
mission-so-many-shots =
    { $count ->
        [one] { $count } strzał
        [few] { $count } strzały
       *[many] { $count } strzałów
    }
mission-so-many-steps =
    { $count ->
        [one] { $count } ruch
        [few] { $count } ruchy
       *[many] { $count } ruchów
    }
mission-so-many-clicks =
    { $count ->
        [one] { $count } kliknięcie
        [few] { $count } kliknięcia
       *[many] { $count } kliknięć
    }
mission-so-many-seconds =
    { $count ->
        [one] { $count } sekundę
        [few] { $count } sekundy
       *[many] { $count } sekund
    }
mission-so-many-misses =
    { $count ->
        [one] { $count } życie: nie spudłuj
        [few] { $count } życia: pudło kosztuje jedno
       *[many] { $count } żyć: pudło kosztuje jedno
    }
mission-won = Misja udana!
mission-out-of-shots = Koniec strzałów
mission-out-of-steps = Koniec ruchów
mission-out-of-clicks = Koniec kliknięć
mission-out-of-time = Koniec czasu
mission-out-of-misses = Za dużo pudeł
mission-short-of-nothing = Cel osiągnięty, ale runda nie została wygrana
mission-short-of-clear =
    { $count ->
        [one] Do usunięcia tylko { $count }
       *[other] Zostało do usunięcia: { $count }
    }
mission-short-of-score =
    { $points ->
        [one] Zabrakło { $points } punktu
       *[other] Zabrakło { $points } punktów
    }
mission-short-of-collect = Zostało do zebrania
mission-short-of-rescue = Zostało do ocalenia
mission-short-of-boss = Bossowi zostało { $health } pkt zdrowia
mission-short-of-survive = Trzeba było wytrwać jeszcze { $limit }
mission-star-for-win = Sukces
lucky-dip-question = Jak trudna ma być misja?
lucky-dip-making = Losowanie misji…
lucky-dip-breezy = Pestka
lucky-dip-gentle = Łatwa
lucky-dip-medium = Średnia
lucky-dip-hard = Trudna
lucky-dip-fierce = Sroga
pieces = Elementy
pieces-of-level = Elementy tego poziomu
pieces-new =
    { $count ->
        [one] Nowy element!
       *[other] Nowe elementy!
    }
pieces-next = Dalej
pieces-skip = Pomiń
pieces-page = Strona
pieces-page-of = Strona { $page } z { $pages }
