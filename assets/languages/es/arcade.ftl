door-daily = Reto diario
door-daily-streak = Reto diario: { $days }
door-replays = Repeticiones
door-mods = Mods
door-quit = Salir
stall-open-menu = Abrir el menú
stall-play = Jugar
attract-click = Haz clic y juega
attract-key = Pulsa una tecla
attract-button = Pulsa un botón
about-introduction = Popcade { $version }: juegos de reventar, junto al mar.
about-licence-heading = Software libre
about-licence = Bajo MIT o Apache-2.0
about-lettering-heading = Tipografía
about-lettering = Noto Sans, de Google
about-instruments-heading = Instrumentos
about-instruments = Fluid R3, de Frank Wen
help-play = ¡A jugar!
help-aim = Apuntar
help-point = Señala
help-either = { $pointer } o { $keys }
round-ready = Atención…
round-go = ¡Ya!
zoom-in = Acercar
zoom-out = Alejar
round-slowed = Al { $percent } % para seguir el ritmo
round-by-bot = Juega un bot
round-by-replay = Repetición
round-taken-over = Retomada
ghost-ahead = +{ $points }
ghost-behind = −{ $points }
resuming-title = Retomando
resuming-text = Buscando dónde lo dejaste…
resuming-failed = Esa partida no puede continuar. { $cause }
unfinished-run-title = Partida pendiente
unfinished-run = Tu partida va por el nivel { $level }, con una puntuación de { $score }. Si empiezas otra, se acaba.
unfinished-run-waiting = Una partida anterior va por el nivel { $level }, con una puntuación de { $score }. Se conserva si empiezas otra.
unfinished-runs-title = Partidas pendientes
unfinished-runs = Tienes { $runs } partidas pendientes aquí. Elige una para seguir; las demás esperarán.
unfinished-runs-choice = Nivel { $level }, puntos: { $score }
exit-leave-title = Salir de la ronda
exit-loses-match = Perderás lo jugado en este encuentro.
exit-loses-run = Perderás esta partida, que va por el nivel { $level }.
exit-loses-stage = Perderás tu puntuación de { $points } en este nivel.
exit-loses-score = Perderás tu puntuación de { $score }.
pause-title = En pausa
pause-resume = Seguir
ending-won = ¡Superado!
ending-lost = Fin del juego
ending-time-up = ¡Tiempo!
ending-cut-short = Fin
ending-total = Total
ending-record = ¡Récord!
ending-place = Puesto { $place }, récord { $best }
ending-name = Nombre: { $name }
ending-retry = Repetir
ending-watch-again = Ver de nuevo
ending-next = Siguiente
ending-restart-stage = Reiniciar nivel gratis
name-of-player = Tu nombre
name-is-empty = Escribe un nombre.
name-hint = Escribe o elige las letras.
name-pad-hint = <confirm> escribe, <erase> borra, <pause> guarda
scores-row = Puesto { $place }: { $name }, { $score }
scores-rounds =
    { $rounds ->
        [0] El primer puesto está libre
        [one] Jugado una vez
       *[other] Jugado { $rounds } veces
    }
scores-turns =
    { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
scores-full-guide = guía
scores-slowed = lento
title-hero = Bubble Hero
title-boomshine = Son of Boomshine
title-sushi = Sushi Gone
title-dingle = Dingle Pop
title-balloon = Pop the Balloon
title-night = Gran noche
title-matches = En grupo
