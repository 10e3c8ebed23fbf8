overlay-fps = kl/s
overlay-milliseconds = ms
overlay-max = maks
overlay-capturing = Nagrywanie
overlay-how-to-capture = F4 nagrywa
overlay-gpu = GPU
overlay-input-lag = Opóźnienie
overlay-ticks = Takty
overlay-instances = Instancje
overlay-draw-calls = Wywołania
overlay-voices = Głosy
overlay-underruns = Luki audio
overlay-stutters = Zacięcia
overlay-pacing = Rytm
overlay-processor = Czas CPU
overlay-pass-background = Tło
overlay-pass-crowds = Tłumy
overlay-pass-scene = Scena
overlay-pass-field = Plansza
overlay-pass-glow = Blask
overlay-pass-post = Post
overlay-phase-wait = Czeka
overlay-phase-input = Wejście
overlay-phase-simulation = Symulacja
overlay-phase-draw-list = Rysowanie
overlay-phase-overlay = Nakładka
overlay-phase-upload = Przesył
overlay-phase-submit = Zlecenie
overlay-phase-present = Ekran
capture-started = Nagrywanie klatek. F4 kończy.
capture-saved =
    { $frames ->
        [one] Zapisano 1 klatkę w { $path }, a obok plik śladu.
        [few] Zapisano { $frames } klatki w { $path }, a obok plik śladu.
       *[many] Zapisano { $frames } klatek w { $path }, a obok plik śladu.
    }
stall-never-came = Klatka lub faza podana w --stall nie nastąpiła.
