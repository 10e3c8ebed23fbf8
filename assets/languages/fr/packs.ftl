door-pier = La Jetée
door-pier-invitation = Rallume la fête
door-pier-progress =
    { $stalls ->
        [one] { $stalls } stand allumé
       *[other] { $stalls } stands allumés
    }, { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    }
map-level = { $number }. { $name }
map-stars =
    { $stars ->
        [0] À gagner
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    }
map-locked = Fermé
map-stars-earned = Étoiles
map-stretch = Secteur { $number } sur { $count }
map-earlier = Secteur précédent
map-later = Secteur suivant
map-stars-lacking =
    { $stars ->
        [one] Il manque { $stars } étoile
       *[other] Il manque { $stars } étoiles
    }
map-stretch-locked =
    { $stars ->
        [one] Gagne encore { $stars } étoile pour ouvrir ce secteur.
       *[other] Gagne encore { $stars } étoiles pour ouvrir ce secteur.
    }
map-level-locked = Gagne l’un des deux niveaux précédents.
map-level-broken = Ce niveau est illisible. Le chemin le contourne.
story = Récit
story-turn = Suite
story-skip = Passer
packs-title = Packs
packs-more = Plus
packs-advice = Un mod peut ajouter un pack avec sa propre carte. Les niveaux d’une même collection sont aussi ici.
pack-open = Carte
pack-levels-won = Gagnés : { $won }/{ $count }
pack-levels-of-game-won = { $game }, gagnés : { $won }/{ $count }
