theatre-title = Repeticiones
theatre-back = Atrás
theatre-folder = Carpeta
theatre-recent = Últimas
theatre-best = Mejores
theatre-kept = Fijadas
theatre-recent-empty = Aquí se graba cada ronda que juegas.
theatre-best-empty = Aquí estará tu mejor ronda de cada nivel.
theatre-kept-empty = Fija una repetición mientras la ves y se quedará aquí.
theatre-drop-hint = Suelta en esta ventana la repetición de un amigo para verla.
theatre-recent-hint =
    { $rounds ->
        [one] Aquí queda la última ronda.
       *[other] Aquí quedan las últimas { $rounds } rondas.
    }
theatre-best-hint = Hay más en el top 10 de cada nivel.
theatre-kept-pointer-hint = Mantén pulsada una para borrarla.
theatre-kept-keys-hint = <erase> borra una.
theatre-page = Página
theatre-page-of = { $page } de { $pages }
theatre-row = Ver { $game }, { $level }, con una puntuación de { $score }
theatre-row-unplayable = { $file }, que no se puede reproducir
theatre-unplayable = No se puede ver: { $cause }
theatre-missing = Sin repetición
theatre-length = dura { $time }
theatre-unfinished = sin terminar
theatre-won = ganada
theatre-lost = perdida
theatre-delete-title = Borrar repetición
theatre-delete-question = ¿Borrar esta repetición de «{ $name }»? Su archivo se pierde para siempre.
theatre-delete = Borrar
theatre-timeline = Progreso
theatre-position = { $position } / { $length }
theatre-play = Ver
theatre-step = Paso adelante
theatre-step-back = Paso atrás
theatre-slower = Más lento
theatre-faster = Más rápido
theatre-speed =
    { $percent ->
        [25] ¼×
        [50] ½×
       *[100] 1×
        [200] 2×
        [400] 4×
        [800] 8×
    }
theatre-keep = Fijar
theatre-is-kept = Fijada
theatre-race = Retar
theatre-take-over = Retomar
theatre-checking = Revisando, { $percent } %
theatre-unverified = No válida
theatre-standard = Verificada, estándar
theatre-not-standard = Verificada, no estándar
theatre-unverified-notice = Esta repetición no supera la verificación: { $cause }.
theatre-not-standard-notice = Esta repetición no es estándar: { $reason }.
