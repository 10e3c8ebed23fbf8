sushi-play = Jugar
sushi-learn = Aprende a jugar
sushi-skip-tutorial = Saltar el tutorial
sushi-mall = Tienda
sushi-pets = Mascotas
sushi-back = Atrás
sushi-wallet = Abrir la Tienda. Energía: { $strength }. Oro: { $gold }. Diamantes: { $diamonds }.
sushi-modes-title = Elige un modo
sushi-leisure = Relax
sushi-leisure-summary = Sin prisa. Logra la meta de cada nivel con sus jugadas.
sushi-challenge = Desafío
sushi-challenge-summary = ¡Rápido! Suma cuanto puedas en un minuto, con combos.
sushi-no-best = Aún sin récord
sushi-level = Nivel { $level }
sushi-reach = Meta
sushi-level-price = Jugar cuesta 1 de energía. Practicar es gratis y no da premios.
sushi-level-carried =
    { $score ->
        [one] Llevas { $score } punto. Un juego nuevo acaba con esta partida.
       *[other] Llevas { $score } puntos. Un juego nuevo acaba con esta partida.
    }
sushi-challenge-task =
    { $seconds ->
        [one] Suma cuanto puedas en { $seconds } segundo
       *[other] Suma cuanto puedas en { $seconds } segundos
    }
sushi-skills-heading = Habilidades para esta ronda
sushi-practice = Practicar
sushi-start-prepaid = Empezar: ya pagado
sushi-buy-strength = Comprar 1
sushi-out-of-strength = No te queda energía, así que es una práctica.
sushi-supplies = Artículos
sushi-upgrades = Mejoras
sushi-buy-for-gold = Comprar { $ware } por { $gold } de oro
sushi-buy-for-diamonds =
    { $diamonds ->
        [one] Comprar { $ware } por { $diamonds } diamante
       *[other] Comprar { $ware } por { $diamonds } diamantes
    }
sushi-buy-for-both =
    { $diamonds ->
        [one] Comprar { $ware } por { $gold } de oro y { $diamonds } diamante
       *[other] Comprar { $ware } por { $gold } de oro y { $diamonds } diamantes
    }
sushi-skill-ready = Lista
sushi-top-level = Máx.
sushi-cooldown =
    { $seconds ->
        [one] Se recarga en { $seconds } segundo
       *[other] Se recarga en { $seconds } segundos
    }
sushi-cooldown-upgrade =
    { $seconds ->
        [one] Se recarga en { $seconds } segundo, no { $now }
       *[other] Se recarga en { $seconds } segundos, no { $now }
    }
sushi-slice = Tajo
sushi-slice-effect = Corta cuanto toques por 5 segundos
sushi-picky = Antojo
sushi-picky-effect = Quita todos los del tipo más común
sushi-bang = Pim, pam, pum
sushi-bang-short = Pum
sushi-bang-effect = Caen tres bombas y explotan
sushi-gold-finger = Dedo de oro
sushi-gold-finger-effect = Convierte todo el sushi en monedas
sushi-resurrection = Resurrección
sushi-resurrection-effect = Cinco jugadas más si no llegas
sushi-strength = Energía
sushi-strength-effect = Paga un juego nuevo
sushi-score-up = Más puntos
sushi-score-up-effect = 10 % más de puntos
sushi-time-reverse = Marcha atrás
sushi-time-reverse-effect = Cada reloj devuelve 6 segundos
sushi-easy-combo = Combo fácil
sushi-easy-combo-effect = Combos de 3,5 segundos
sushi-death-bomb = Bomba final
sushi-death-bomb-effect = Explota al acabarse el tiempo
sushi-miso = Miso
sushi-miso-effect = Barre las filas de abajo
sushi-yuzu = Yuzu
sushi-yuzu-effect = Ladra y el sushi se vuelve su favorito
sushi-fugu = Fugu
sushi-fugu-effect = Infla el sushi y lo vuelve bombas de wasabi
sushi-adopt = Adoptar
sushi-adopt-for = Adoptar por
sushi-pet-choose = Elegir
sushi-pet-chosen = Elegida
sushi-pet-rows = Filas
sushi-pet-blocks = Bloques
sushi-pet-appetite = Apetito
sushi-pet-figure = { $name }: { $now }
sushi-pet-figure-next = { $name }: { $now }, luego { $next }
sushi-level-of = Nivel { $level } de { $levels }
sushi-target = Meta: { $target }
sushi-target-reached = Meta lograda
sushi-target-raised = La meta sube
sushi-target-raised-reason = Llevas mucha ventaja, así que la meta son tus puntos más { $gain }.
sushi-steps = Jugadas
sushi-time = Tiempo
sushi-time-gained = +6
sushi-combo = Combo { $steps }
sushi-combo-factor = ×{ $whole },{ $tenths }
sushi-pet-call = Llamar a { $pet }
sushi-pet-ready-click = ¡Lista! Haz clic
sushi-pet-ready-key = ¡Lista! <item5>
sushi-prop-in-mall = No tienes. Se vende en la Tienda.
sushi-prop-not-given = No tienes en esta ronda.
sushi-shuffle = Sin enlaces. ¡A mezclar!
sushi-level-passed = Nivel { $level } superado
sushi-reward-gold = +{ $gold } de oro
sushi-reward-diamonds =
    { $diamonds ->
        [one] +{ $diamonds } diamante
       *[other] +{ $diamonds } diamantes
    }
sushi-reward-practice = Practicar no da premios
sushi-level-task =
    { $steps ->
        [one] Llega a { $target } en { $steps } jugada
       *[other] Llega a { $target } en { $steps } jugadas
    }
sushi-offer =
    { $points ->
        [one] Falta { $points }.
       *[other] Faltan { $points }.
    } ¿Quieres { $steps } jugadas más?
sushi-offer-free-restart = O di que no y reinicia el nivel gratis.
sushi-offer-decline = No, gracias
sushi-offer-use = Usar 1 de { $stock }
sushi-offer-none = No quedan
sushi-offer-balance = Tienes { $gold } de oro
sushi-score = Puntos
sushi-streak = Racha
sushi-streak-hint = Enlaza { $length } o más
sushi-fever = Frenesí
sushi-fever-left = Frenesí: { $links } más
sushi-fever-news = ¡Frenesí!
sushi-goal-met = ¡Servido!
sushi-played-steps = Jugadas hechas
sushi-played-seconds = Segundos jugados
sushi-spare-steps = Jugadas de sobra
sushi-spare-seconds = Tiempo de sobra
sushi-item-salmon = Salmón
sushi-item-maki = Maki
sushi-item-onigiri = Onigiri
sushi-item-tamago = Tamago
sushi-item-temaki = Temaki
sushi-item-octopus = Pulpo
sushi-item-special = Especiales
sushi-item-ice = Hielo
sushi-item-crate = Cajas
sushi-item-wasabi = Wasabi
sushi-item-dish = Platos
sushi-item-crab = Rey Cangrejo
sushi-piece-orders-heading = Pedidos
sushi-piece-orders = Recoge lo que dice el pedido, con enlaces o explosiones. El sushi pedido lleva etiqueta.
sushi-piece-shaped-board-heading = Con huecos
sushi-piece-shaped-board = Ningún enlace cruza un hueco del tablero, pero los bloques caen por él.
sushi-piece-ice-heading = Hielo
sushi-piece-ice = Quita el sushi de una casilla helada para romper el hielo. Si es grueso, dos veces.
sushi-piece-crate-heading = Cajas
sushi-piece-crate = Rompe una caja con un enlace al lado o una explosión. Las reforzadas aguantan un golpe más.
sushi-piece-dish-heading = Platos
sushi-piece-dish = Quita lo que hay bajo un plato. Se sirve al pie de su columna.
sushi-piece-conveyor-heading = Cintas
sushi-piece-conveyor = Tras cada jugada, la cinta mueve sus bloques una casilla, y vuelta a empezar.
sushi-piece-wasabi-heading = Wasabi invasor
sushi-piece-wasabi = Quita el wasabi con un enlace al lado o una explosión. Se extiende tras una jugada que no lo quita.
sushi-piece-fever-heading = Frenesí
sushi-piece-fever = Los enlaces largos llenan la barra. Los tres siguientes se llevan todo lo vecino y valen el doble.
sushi-piece-crab-heading = Rey Cangrejo
sushi-piece-crab = Lo daña cada bloque que quitas a su alrededor. Luego corre a la casilla marcada.
sushi-new-game-ends-run = Un juego nuevo acaba con esta partida en el nivel { $level }.
sushi-new-game-costs = Un juego nuevo acaba con esta partida en el nivel { $level } y cuesta 1 de energía.
sushi-leave-run-title = Dejar la partida
sushi-leave-run = Si descansas, la partida se guarda como quedó tras el nivel { $level }. Si abandonas, acaba ahí, con una puntuación de { $score }.
sushi-quit-run = Abandonar
sushi-take-break = Descansar
sushi-leave-loses-fee = Perderás el punto de energía que costó esta ronda.
sushi-restart-loses-fee = Perderás el punto de energía que costó esta ronda. Otra ronda cuesta lo mismo.
sushi-leave-also-loses-fee = { $loss } También perderás el punto de energía que costó esta ronda.
sushi-restart-also-loses-fee = { $loss } También perderás el punto de energía que costó esta ronda. Otra ronda cuesta lo mismo.
sushi-ending-taught = ¡Bien hecho!
sushi-ending-won = ¡Ni una miga!
sushi-ending-lost = Sin jugadas
sushi-ending-quit = Se acabó
sushi-gold = Oro
sushi-diamonds = Diamantes
sushi-restart-game = Reiniciar juego
sushi-play-again = Otra vez
sushi-play-leisure = Jugar Relax
sushi-tutorial-heading = Lección { $lesson } de { $lessons }
sushi-tutorial-fire-key = Disparar: <fire>
sushi-tutorial-passed = ¡Rico!
sushi-tutorial-link = Pasa por tres o más iguales y suelta. Valen las diagonales.
sushi-tutorial-link-keys = Pulsa Disparar, recorre tres o más iguales y púlsalo otra vez.
sushi-tutorial-run = Una línea recta de tres o más se quita con doble clic. Pruébalo.
sushi-tutorial-run-keys = Una línea recta de tres o más se quita pulsando Disparar dos veces en ella.
sushi-tutorial-long = Los enlaces largos valen mucho más. Enlaza siete o más y gana un bloque especial.
sushi-tutorial-special = Haz clic en el bloque especial para activarlo.
sushi-tutorial-special-keys = Pulsa Disparar en el bloque especial para activarlo.
sushi-tutorial-prop = Los objetos no gastan jugada. Usa Antojo, abajo, para llevarte el tipo más común.
sushi-tutorial-pet = Tu mascota se carga con su sushi favorito. Ya está lista: ¡haz clic en ella!
sushi-tutorial-pet-keys = Tu mascota se carga con su sushi favorito. Ya está lista: ¡llámala!
sushi-lesson-link-heading = Enlaza tres o más
sushi-lesson-link = Une sushis iguales, también en diagonal. Los enlaces largos valen mucho más.
sushi-lesson-run-heading = Quita una línea
sushi-lesson-run = Pulsa dos veces una línea recta de tres o más para quitarla de golpe.
sushi-lesson-specials-heading = Gana especiales
sushi-lesson-specials = Siete o más dejan un bloque especial. Púlsalo para activarlo.
sushi-help-more = Relax: logra cada meta con sus jugadas. Desafío: suma cuanto puedas en un minuto.
sushi-help-link = Enlazar
sushi-help-slide = Desliza
sushi-help-props = Objetos
sushi-help-click = Clic
sushi-help-pet = Mascota
sushi-help-click-pet = Clic en ella

sushi-spoken-keys = Muévete con las flechas. <fire> inicia un enlace, las flechas añaden sushi del mismo tipo y <fire> lo termina. Hacen falta al menos 3.
sushi-spoken-offer-keys = <confirm> acepta y <back> rechaza.
sushi-spoken-pet-ready = Mascota lista: <item5>
sushi-spoken-standing = Puntos: { $score } de { $target }. Jugadas restantes: { $steps }.
sushi-spoken-score = Puntos: { $score }.
sushi-spoken-row = Fila { $row }: { $blocks }
sushi-spoken-cell = { $block }, fila { $row }, columna { $column }.
sushi-spoken-group = Grupo de { $count }.
sushi-spoken-link = Enlace de { $count }.
sushi-spoken-ways = Iguales: { $ways }.
sushi-spoken-up-left = arriba a la izquierda
sushi-spoken-up = arriba
sushi-spoken-up-right = arriba a la derecha
sushi-spoken-left = izquierda
sushi-spoken-right = derecha
sushi-spoken-down-left = abajo a la izquierda
sushi-spoken-down = abajo
sushi-spoken-down-right = abajo a la derecha
