about = Info
arcade = Salon
cancel = Anuluj
change-keys = Klawisze
continue = Kontynuuj
design = Edytor
dismiss = Zamknij
done = Gotowe
how-to-play = Jak grać
leave = Wyjdź
levels = Poziomy
missions = Misje
new-game = Nowa gra
off = Wył.
on = Wł.
pause = Pauza
restart = Od nowa
save = Zapisz
settings = Ustawienia
start = Start
top-ten = Top 10
best-score = Rekord { $score }
percent = { $percent }%
times = × { $count }
list-of-notes = { $first } · { $second }
date = { $day } { $month } { $year }
month-short =
    { $month ->
        [1] sty
        [2] lut
        [3] mar
        [4] kwi
        [5] maj
        [6] cze
        [7] lip
        [8] sie
        [9] wrz
        [10] paź
        [11] lis
       *[12] gru
    }
key-not-set = (brak)
keyboard-capitals = Wielkie
keyboard-erase = Kasuj
keyboard-space = Spacja
notice-pad-ready = Pad jest gotowy.
notice-pad-gone = Odłączono pad.
notice-screenshot = Zapisano { $path }
notice-no-screenshot = Nie udało się zrobić zrzutu ekranu: { $cause }
notice-opening-folder = Otwieranie { $path }
notice-no-file-manager = Żaden menedżer plików nie otworzył { $path }
notice-copied = Skopiowano. Wyślij znajomym.
notice-not-copied = Nie udało się skopiować: { $cause }
notice-state-log-stopped = Dziennik stanu zatrzymany: { $cause }
notice-settings-unsaved = Ustawienia nie są jeszcze zapisane. { $cause }
notice-profile-unsaved = Wyniki i postępy nie są jeszcze zapisane. { $cause }
notice-reloaded =
    { $others ->
        [0] Wczytano ponownie { $file }
       *[other] Wczytano ponownie { $file } i jeszcze { $others }
    }
daily-level-name = Runda { $date }
night-level-name = Noc { $night }
unnamed-player = Gracz
language-name = Polski
