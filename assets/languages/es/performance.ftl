overlay-fps = fps
overlay-milliseconds = ms
overlay-max = máx
overlay-capturing = Grabando
overlay-how-to-capture = F4 graba
overlay-gpu = GPU
overlay-input-lag = Latencia
overlay-ticks = Ticks
overlay-instances = Instancias
overlay-draw-calls = Llamadas
overlay-voices = Voces
overlay-underruns = Cortes
overlay-stutters = Tirones
overlay-pacing = Ritmo
overlay-processor = Tiempo CPU
overlay-pass-background = Fondo
overlay-pass-crowds = Masas
overlay-pass-scene = Escena
overlay-pass-field = Campo
overlay-pass-glow = Brillo
overlay-pass-post = Post
overlay-phase-wait = Espera
overlay-phase-input = Entrada
overlay-phase-simulation = Simulación
overlay-phase-draw-list = Dibujo
overlay-phase-overlay = Panel
overlay-phase-upload = Carga
overlay-phase-submit = Envío
overlay-phase-present = Salida
capture-started = Grabando fotogramas. F4 para terminar.
capture-saved =
    { $frames ->
        [one] Se guardó 1 fotograma en { $path }, junto con una traza.
       *[other] Se guardaron { $frames } fotogramas en { $path }, junto con una traza.
    }
stall-never-came = Nunca llegó el fotograma o la fase que indica --stall.
