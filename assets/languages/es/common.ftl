about = Acerca de
arcade = Arcade
cancel = Cancelar
change-keys = Cambiar teclas
continue = Continuar
design = Diseñar
dismiss = Cerrar
done = Listo
how-to-play = Cómo jugar
leave = Salir
levels = Niveles
missions = Misiones
new-game = Nuevo juego
off = No
on = Sí
pause = Pausa
restart = Reiniciar
save = Guardar
settings = Ajustes
start = Empezar
top-ten = Top 10
best-score = Récord { $score }
percent = { $percent } %
times = × { $count }
list-of-notes = { $first } · { $second }
date = { $day } { $month } { $year }
month-short =
    { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    }
key-not-set = (ninguna)
keyboard-capitals = Mayúsculas
keyboard-erase = Borrar
keyboard-space = Espacio
notice-pad-ready = Mando conectado.
notice-pad-gone = Mando desconectado.
notice-screenshot = Se guardó { $path }
notice-no-screenshot = No se pudo hacer la captura: { $cause }
notice-opening-folder = Abriendo { $path }
notice-no-file-manager = Ningún gestor de archivos pudo abrir { $path }
notice-copied = Copiado. Pégalo y compártelo.
notice-not-copied = No se pudo copiar: { $cause }
notice-state-log-stopped = El registro de estado se detuvo: { $cause }
notice-settings-unsaved = Tus ajustes aún no están guardados. { $cause }
notice-profile-unsaved = Tus puntos y tu progreso aún no están guardados. { $cause }
notice-reloaded =
    { $others ->
        [0] Se recargó { $file }
       *[other] Se recargaron { $file } y { $others } más
    }
daily-level-name = Reto { $date }
night-level-name = Noche { $night }
unnamed-player = Jugador
language-name = Español
