door-night-run = Nocny rajd
night-rules = Jedna noc w lunaparku: dwanaście przystanków w trzech aktach, a na końcu każdego aktu boss. Na przystanku wybierasz jedną z trzech rund. Wygraj, a weźmiesz talizman, który działa w każdej grze aż do świtu. Przegraj, a zgaśnie jeden z twoich lampionów. Rajd zapisuje się na bieżąco.
night-help-choose = Wybierz
night-help-click = Kliknij kartę
night-which = Noc
night-name = Noc { $night } z { $nights }
night-1 = Dwanaście przystanków, pięć gier i trzy życia. Każda wygrana daje talizman.
night-2 = Każdy cel jest większy.
night-3 = Każdy cel jest większy, a bossowie jeszcze twardsi.
night-4 = Jak trzecia noc, ale żadna nagroda nie zwraca życia.
night-5 = Jak czwarta noc, ale cele są jeszcze większe.
night-6 = Jak piąta noc, ale masz tylko dwa życia.
night-closed = Wygraj noc { $night }, by odblokować tę.
night-no-best = Brak wyniku
night-start = Ruszaj w drogę
night-daily = Rajd dnia
night-charms = Talizmany
night-waiting =
    { $lives ->
        [one] Twój rajd czeka: noc { $night }, ostatnie życie.
        [few] Twój rajd czeka: noc { $night }, { $lives } życia.
       *[many] Twój rajd czeka: noc { $night }, { $lives } żyć.
    }
night-closed-charm = Zablokowany talizman
night-opens-after =
    { $stops ->
        [one] Wygraj jeszcze jeden przystanek, by go odblokować.
        [few] Wygraj jeszcze { $stops } przystanki, by go odblokować.
       *[many] Wygraj jeszcze { $stops } przystanków, by go odblokować.
    }
night-charm-opened = Nowy talizman na następny rajd: { $name }
night-act-1 = Zmierzch
night-act-2 = Północ
night-act-3 = Przed świtem
night-heading = { $act }: { $task }
night-choose-stall = wybierz stragan
night-choose-boss = wybierz bossa
night-take-a-charm = Weź talizman
night-your-charms = Talizmany
night-no-charms = Każda wygrana daje talizman.
night-preparing = Stragany się otwierają…
night-route = Ta noc
night-stop = Przystanek { $stop }/{ $stops }
night-lives = Życia
night-offer = { $game }: { $goal }. Haczyk: { $twist }.
night-charm = Talizman { $name }: { $text }
night-several = { $name }, { $count } szt.
night-rare = Rzadki
night-held = Masz: { $count }
night-prize = Nagroda
night-prize-tickets =
    { $tickets ->
        [one] Talizman i { $tickets } bilet.
        [few] Talizman i { $tickets } bilety.
       *[many] Talizman i { $tickets } biletów.
    }
night-prize-rare = Rzadki talizman.
night-prize-twin = Wybrany talizman razy dwa.
night-prize-life = Talizman i zwrot życia.
night-more = +{ $percent }%
night-less = −{ $percent }%
night-lives-left =
    { $lives ->
        [0] To było ostatnie życie
        [one] Ostatnie życie
        [few] Zostały { $lives } życia
       *[many] Zostało { $lives } żyć
    }
night-leave-title = Opuścić lunapark?
night-leave-question = Rajd jest zapisany i ruszy dokładnie od tej chwili.
night-unsaved = Ten rajd nie jest punktowany ani zapisywany.
night-save-and-leave = Wrócę później
night-give-up = Poddaj się
night-restart-question = To zakończy rajd i zacznie nowy. Stracisz talizmany i wynik.
night-won = Nadszedł świt!
night-ended = Koniec: przystanek { $stop }
night-opened = Noc { $night } otwarta
night-again = Nowy rajd
endless-rows = Rzędy
endless-next-row = Rząd { $row } za
endless = Bez końca
endless-lives = Limit ucieczek
endless-wave = Fala { $wave }
co-op = W duecie
together-pad-joined = Pad dołączył jako gracz { $player }
together-player = Gracz { $player }
together-set-up = Asysta! +{ $points }
together-set-up-factor = Asysta! ×2
together-first-keys = <p1-left><p1-right> celuj, <p1-fire> strzał
together-second-keys = <p2-left><p2-right> celuj, <p2-fire> strzał
together-join = Naciśnij klawisz lub przycisk pada, by dołączyć.
together-set-ups = Asysty
endless-over = Rzędy wygrały
together-pointer = Gracz 2 gra myszą
