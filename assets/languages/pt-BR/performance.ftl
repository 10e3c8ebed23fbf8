overlay-fps = fps
overlay-milliseconds = ms
overlay-max = máx
overlay-capturing = Gravando
overlay-how-to-capture = F4 grava
overlay-gpu = GPU
overlay-input-lag = Latência
overlay-ticks = Ticks
overlay-instances = Instâncias
overlay-draw-calls = Chamadas
overlay-voices = Vozes
overlay-underruns = Cortes
overlay-stutters = Engasgos
overlay-pacing = Ritmo
overlay-processor = Tempo CPU
overlay-pass-background = Fundo
overlay-pass-crowds = Enxames
overlay-pass-scene = Cena
overlay-pass-field = Campo
overlay-pass-glow = Brilho
overlay-pass-post = Pós
overlay-phase-wait = Espera
overlay-phase-input = Entrada
overlay-phase-simulation = Simulação
overlay-phase-draw-list = Desenho
overlay-phase-overlay = Painel
overlay-phase-upload = Carga
overlay-phase-submit = Envio
overlay-phase-present = Exibição
capture-started = Gravando quadros. F4 encerra.
capture-saved =
    { $frames ->
        [one] { $frames } quadro salvo em { $path }, junto com um trace.
       *[other] { $frames } quadros salvos em { $path }, junto com um trace.
    }
stall-never-came = O quadro ou a fase que --stall indica nunca chegou.
