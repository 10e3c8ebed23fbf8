door-prizes = Premios
tickets-paid = Tickets +{ $tickets }
tickets-in-all = Tienes { $tickets }
tickets-for-nothing = Juega más tiempo para ganarlos
tickets-for-playing = Por el tiempo que jugaste
tickets-for-win = Por jugar: { $playing }, ganar: { $winning }
tickets-for-stars = Por jugar: { $playing }, estrellas: { $stars }
tickets-for-all = Por jugar: { $playing }, ganar: { $winning }, estrellas: { $stars }
booth-title = Premios
booth-cannons = Cañones
booth-skins = Burbujas
booth-backdrops = Fondos
booth-pieces = Feria
booth-more = Más premios
booth-plain-cannon = Cañón normal
booth-plain-skin = Burbujas normales
booth-plain-backdrop = El de cada juego
booth-for-cannon = Un cañón para { $game }
booth-for-skin = Para Bubble Hero y Dingle Pop
booth-for-backdrop = Para los dos de tiro y Sushi Gone
booth-for-piece = Para la feria de la entrada
booth-modded = En su lugar se ve el de un mod
booth-tag-owned = Tuyo
booth-tag-in-use = En uso
booth-buy = Comprar: { $price }
booth-short = Gana { $tickets } más
booth-wear = Usar
booth-worn = En uso
booth-standing = En la entrada
booth-yours = ¡Ya es tuyo!
prize-name =
    { $id ->
        [seaside-rock] Bastón de dulce
        [rocket] Cohete lunar
        [frost] Cristal de hielo
        [kraken] Kraken
        [dragon] Dragón de jade
        [carrot] Gran zanahoria
        [cornet] Cono de helado
        [beehive] Colmena
        [tin-robot] Robot de lata
        [castle] Fuerte de arena
        [humbugs] Caramelos
        [buttons] Botones
        [wool] Ovillos de lana
        [buns] Pastelitos
        [blossoms] Flores
        [lanterns] Faroles de papel
        [jewels] Gemas talladas
        [sunset] Ocaso tropical
        [reef] Arrecife
        [sweetland] Valle dulce
        [blossom-moon] Luna en flor
        [toadstools] Bosque de luz
        [city] Puerto de neón
        [planets] Planeta anillado
        [balloon-cart] Carro de globos
        [kite] Cometa pez
        [sea-lion] Foca malabarista
        [windmill] Molinillo
        [hot-air] Globo aerostático
        [swingboat] Barco pirata
        [airship] Dirigible
        [gallopers] Caballitos
        [fireworks] Pirotecnia
        [star-wheel] Rueda estelar
       *[other] { $id }
    }
