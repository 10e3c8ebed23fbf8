mission-clear = Despeja
mission-score = Puntos
mission-collect = Recoge
mission-rescue = Salva
mission-survive = Resiste
mission-boss = Jefe
mission-shots = Tiros
mission-steps = Jugadas
mission-clicks = Clics
mission-time = Tiempo
mission-misses = Vidas
mission-stars = Estrellas
mission-left = { $count } más
mission-share = { $part } / { $whole }
mission-goal = Meta
mission-start-by-pointer = Haz clic o toca para empezar
mission-start-by-keys = <fire> empieza
mission-task-clear = Despeja el tablero
mission-task-score =
    { $points ->
        [one] Logra { $points } punto
       *[other] Logra { $points } puntos
    }
mission-task-collect =
    { $count ->
        [one] Recoge esto
       *[other] Recoge todo esto
    }
mission-task-rescue =
    { $count ->
        [one] Salva a este
       *[other] Salva a estos
    }
mission-task-boss = Vence al jefe
mission-task-survive = Resiste { $limit }
mission-task-within = { $task } en { $limit }
mission-so-many-shots =
    { $count ->
        [one] { $count } tiro
       *[other] { $count } tiros
    }
mission-so-many-steps =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
mission-so-many-clicks =
    { $count ->
        [one] { $count } clic
       *[other] { $count } clics
    }
mission-so-many-seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
mission-so-many-misses =
    { $count ->
        [one] { $count } vida: no falles
       *[other] { $count } vidas: cada fallo resta una
    }
mission-won = ¡Misión cumplida!
mission-out-of-shots = Sin tiros
mission-out-of-steps = Sin jugadas
mission-out-of-clicks = Sin clics
mission-out-of-time = Sin tiempo
mission-out-of-misses = Demasiados fallos
mission-short-of-nothing = Lograste la meta, pero no ganaste la ronda
mission-short-of-clear =
    { $count ->
        [one] Solo quedaba { $count } por quitar
       *[other] Quedaban { $count } por quitar
    }
mission-short-of-score =
    { $points ->
        [one] Te faltó { $points } punto
       *[other] Te faltaron { $points } puntos
    }
mission-short-of-collect = Faltó recoger
mission-short-of-rescue = Faltó salvar
mission-short-of-boss = El jefe aún tenía { $health } de salud
mission-short-of-survive = Te faltó resistir { $limit }
mission-star-for-win = Ganar
lucky-dip-question = ¿Cómo quieres tu misión?
lucky-dip-making = Creando tu misión…
lucky-dip-breezy = Un paseo
lucky-dip-gentle = Suave
lucky-dip-medium = Media
lucky-dip-hard = Dura
lucky-dip-fierce = Feroz
pieces = Piezas
pieces-of-level = Piezas de este nivel
pieces-new =
    { $count ->
        [one] ¡Pieza nueva!
       *[other] ¡Piezas nuevas!
    }
pieces-next = Seguir
pieces-skip = Saltar
pieces-page = Página
pieces-page-of = Página { $page } de { $pages }
