door-pier = Der Pier
door-pier-invitation = Bring das Licht zurück
door-pier-progress =
    { $stalls ->
        [one] 1 Bude hell
       *[other] { $stalls } Buden hell
    }, { $stars ->
        [one] 1 Stern
       *[other] { $stars } Sterne
    }
map-level = { $number }. { $name }
map-stars =
    { $stars ->
        [0] Noch kein Sieg
        [one] 1 Stern
       *[other] { $stars } Sterne
    }
map-locked = Gesperrt
map-stars-earned = Sterne
map-stretch = Abschnitt { $number } von { $count }
map-earlier = Voriger Abschnitt
map-later = Nächster Abschnitt
map-stars-lacking =
    { $stars ->
        [one] Es fehlt noch 1 Stern
       *[other] Es fehlen noch { $stars } Sterne
    }
map-stretch-locked =
    { $stars ->
        [one] Hol noch 1 Stern, um diesen Abschnitt zu öffnen.
       *[other] Hol noch { $stars } Sterne, um diesen Abschnitt zu öffnen.
    }
map-level-locked = Gewinne eins der beiden Level davor.
map-level-broken = Dieses Level ist nicht lesbar. Der Weg führt daran vorbei.
story = Story
story-turn = Weiter
story-skip = Überspringen
packs-title = Pakete
packs-more = Mehr
packs-advice = Eine Mod kann ein Paket mit eigener Karte mitbringen. Auch Levelsets stehen hier.
pack-open = Karte
pack-levels-won = { $won }/{ $count } gewonnen
pack-levels-of-game-won = { $game }: { $won }/{ $count } gewonnen
