overlay-fps = ips
overlay-milliseconds = ms
overlay-max = max
overlay-capturing = Capture
overlay-how-to-capture = F4 : capture
overlay-gpu = GPU
overlay-input-lag = Latence
overlay-ticks = Ticks
overlay-instances = Instances
overlay-draw-calls = Appels GPU
overlay-voices = Voix
overlay-underruns = Coupures
overlay-stutters = Saccades
overlay-pacing = Cadence
overlay-processor = Temps CPU
overlay-pass-background = Fond
overlay-pass-crowds = Foules
overlay-pass-scene = Scène
overlay-pass-field = Champ
overlay-pass-glow = Halo
overlay-pass-post = Post
overlay-phase-wait = Attente
overlay-phase-input = Entrée
overlay-phase-simulation = Simulation
overlay-phase-draw-list = Dessin
overlay-phase-overlay = Panneau
overlay-phase-upload = Transfert
overlay-phase-submit = Envoi
overlay-phase-present = Affichage
capture-started = Capture des images en cours. F4 l’arrête.
capture-saved =
    { $frames ->
        [one] { $frames } image enregistrée dans { $path }, avec une trace à côté.
       *[other] { $frames } images enregistrées dans { $path }, avec une trace à côté.
    }
stall-never-came = L’image ou la phase nommée par --stall n’est jamais venue.
