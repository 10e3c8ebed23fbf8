door-prizes = Preise
tickets-paid = Tickets +{ $tickets }
tickets-in-all = Du hast { $tickets }
tickets-for-nothing = Spiel länger, dann gibt es welche
tickets-for-playing = Für deine Spielzeit
tickets-for-win = Spielzeit { $playing }, Sieg { $winning }
tickets-for-stars = Spielzeit { $playing }, neue Sterne { $stars }
tickets-for-all = Spielzeit { $playing }, Sieg { $winning }, neue Sterne { $stars }
booth-title = Preise
booth-cannons = Kanonen
booth-skins = Blasen
booth-backdrops = Kulissen
booth-pieces = Rummel
booth-more = Mehr Preise
booth-plain-cannon = Normale Kanone
booth-plain-skin = Normale Blasen
booth-plain-backdrop = Je nach Spiel
booth-for-cannon = Eine Kanone für { $game }
booth-for-skin = Für Bubble Hero und Dingle Pop
booth-for-backdrop = Für beide Shooter und Sushi Gone
booth-for-piece = Für den Rummel am Eingang
booth-modded = Der Look einer Mod hat Vorrang
booth-tag-owned = Deins
booth-tag-in-use = Aktiv
booth-buy = Für { $price } kaufen
booth-short = Noch { $tickets } nötig
booth-wear = Nutzen
booth-worn = Aktiv
booth-standing = Steht am Eingang
booth-yours = Gehört dir!
prize-name =
    { $id ->
        [seaside-rock] Zuckerstange
        [rocket] Mondrakete
        [frost] Eiskristall
        [kraken] Krake
        [dragon] Jadedrache
        [carrot] Prachtmöhre
        [cornet] Eistüte
        [beehive] Bienenkorb
        [tin-robot] Blechroboter
        [castle] Sandburg
        [humbugs] Ringelbonbons
        [buttons] Knöpfe
        [wool] Wollknäuel
        [buns] Törtchen
        [blossoms] Blüten
        [lanterns] Lampions
        [jewels] Edelsteine
        [sunset] Palmenabend
        [reef] Korallenriff
        [sweetland] Zuckertal
        [blossom-moon] Blütenmond
        [toadstools] Leuchtwald
        [city] Neonhafen
        [planets] Ringplanet
        [balloon-cart] Ballonwagen
        [kite] Fischdrachen
        [sea-lion] Zirkusseelöwe
        [windmill] Windrädchen
        [hot-air] Heißluftballon
        [swingboat] Schaukelboot
        [airship] Zeppelin
        [gallopers] Karussell
        [fireworks] Feuerwerk
        [star-wheel] Sternenrad
       *[other] { $id }
    }
