door-pier = El Muelle
door-pier-invitation = Devuelve la luz a la feria
door-pier-progress =
    { $stalls ->
        [one] 1 puesto
       *[other] { $stalls } puestos
    }, { $stars ->
        [one] 1 estrella
       *[other] { $stars } estrellas
    }
map-level = { $number }. { $name }
map-stars =
    { $stars ->
        [0] Aún sin ganar
        [one] 1 estrella
       *[other] { $stars } estrellas
    }
map-locked = Cerrado
map-stars-earned = Estrellas
map-stretch = Tramo { $number } de { $count }
map-earlier = Tramo anterior
map-later = Tramo siguiente
map-stars-lacking =
    { $stars ->
        [one] Falta 1 estrella
       *[other] Faltan { $stars } estrellas
    }
map-stretch-locked =
    { $stars ->
        [one] Gana 1 estrella más para abrir este tramo.
       *[other] Gana { $stars } estrellas más para abrir este tramo.
    }
map-level-locked = Gana uno de los dos niveles anteriores.
map-level-broken = Este nivel no se puede leer. El camino sigue de largo.
story = Historia
story-turn = Seguir
story-skip = Saltar
packs-title = Packs
packs-more = Más
packs-advice = Un mod puede añadir un pack con su propio mapa. Aquí también salen los niveles de una misma serie.
pack-open = Mapa
pack-levels-won = { $won } de { $count } ganados
pack-levels-of-game-won = { $game }: { $won } de { $count } ganados
