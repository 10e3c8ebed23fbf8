door-prizes = Lots
tickets-paid = Tickets +{ $tickets }
tickets-in-all = Tu en as { $tickets }
tickets-for-nothing = Joue plus longtemps pour en gagner
tickets-for-playing = Pour ton temps de jeu
tickets-for-win = Jeu { $playing }, victoire { $winning }
tickets-for-stars = Jeu { $playing }, nouvelles étoiles { $stars }
tickets-for-all = Jeu { $playing }, victoire { $winning }, nouvelles étoiles { $stars }
booth-title = Lots
booth-cannons = Canons
booth-skins = Bulles
booth-backdrops = Décors
booth-pieces = Fête
booth-more = Autres lots
booth-plain-cannon = Canon simple
booth-plain-skin = Bulles simples
booth-plain-backdrop = Celui du jeu
booth-for-cannon = Un canon pour { $game }
booth-for-skin = Pour Bubble Hero et Dingle Pop
booth-for-backdrop = Pour les deux jeux de tir et Sushi Gone
booth-for-piece = Pour la fête, à l’entrée
booth-modded = Le style d’un mod le remplace
booth-tag-owned = À toi
booth-tag-in-use = Choisi
booth-buy = Acheter : { $price }
booth-short = Il manque { $tickets }
booth-wear = Choisir
booth-worn = Choisi
booth-standing = À l’entrée
booth-yours = C’est à toi !
prize-name =
    { $id ->
        [seaside-rock] Sucre d’orge
        [rocket] Fusée lunaire
        [frost] Cristal de givre
        [kraken] Kraken
        [dragon] Dragon de jade
        [carrot] Carotte primée
        [cornet] Cornet de glace
        [beehive] Ruche à miel
        [tin-robot] Robot de fer
        [castle] Fort de sable
        [humbugs] Berlingots
        [buttons] Boutons
        [wool] Pelotes de laine
        [buns] Choux glacés
        [blossoms] Fleurs
        [lanterns] Lampions
        [jewels] Joyaux
        [sunset] Soir tropical
        [reef] Récif corail
        [sweetland] Vallée sucrée
        [blossom-moon] Lune en fleurs
        [toadstools] Bois luisant
        [city] Port néon
        [planets] Astre à anneaux
        [balloon-cart] Char à ballons
        [kite] Carpe au vent
        [sea-lion] Otarie jongleuse
        [windmill] Petit moulin
        [hot-air] Montgolfière
        [swingboat] Balancelle
        [airship] Zeppelin
        [gallopers] Carrousel
        [fireworks] Feu d’artifice
        [star-wheel] Roue étoilée
       *[other] { $id }
    }
