overlay-fps = fps
overlay-milliseconds = ms
overlay-max = max
overlay-capturing = Aufnahme
overlay-how-to-capture = F4 nimmt auf
overlay-gpu = GPU
overlay-input-lag = Latenz
overlay-ticks = Ticks
overlay-instances = Instanzen
overlay-draw-calls = Draw Calls
overlay-voices = Stimmen
overlay-underruns = Aussetzer
overlay-stutters = Ruckler
overlay-pacing = Takt
overlay-processor = CPU-Zeit
overlay-pass-background = Hintergrund
overlay-pass-crowds = Massen
overlay-pass-scene = Szene
overlay-pass-field = Feld
overlay-pass-glow = Glanz
overlay-pass-post = Post
overlay-phase-wait = Warten
overlay-phase-input = Eingabe
overlay-phase-simulation = Simulation
overlay-phase-draw-list = Draw-Liste
overlay-phase-overlay = Overlay
overlay-phase-upload = Upload
overlay-phase-submit = Senden
overlay-phase-present = Anzeigen
capture-started = Frames werden aufgezeichnet. F4 stoppt.
capture-saved =
    { $frames ->
        [one] 1 Frame in { $path } gespeichert, daneben ein Trace.
       *[other] { $frames } Frames in { $path } gespeichert, daneben ein Trace.
    }
stall-never-came = Der mit --stall genannte Frame oder die Phase kam nie.
