door-pier = Molo
door-pier-invitation = Rozświetl znów lunapark
door-pier-progress =
    { $stalls ->
        [one] 1 stragan
        [few] { $stalls } stragany
       *[many] { $stalls } straganów
    }, { $stars ->
        [one] 1 gwiazdka
        [few] { $stars } gwiazdki
       *[many] { $stars } gwiazdek
    }
map-level = { $number }. { $name }
map-stars =
    { $stars ->
        [0] Bez wygranej
        [one] 1 gwiazdka
        [few] { $stars } gwiazdki
       *[many] { $stars } gwiazdek
    }
map-locked = Zamknięty
map-stars-earned = Gwiazdki
map-stretch = Odcinek { $number } z { $count }
map-earlier = Poprzedni odcinek
map-later = Następny odcinek
map-stars-lacking =
    { $stars ->
        [one] Brakuje 1 gwiazdki
       *[other] Brakuje { $stars } gwiazdek
    }
map-stretch-locked =
    { $stars ->
        [one] Zdobądź jeszcze 1 gwiazdkę, by otworzyć odcinek.
        [few] Zdobądź jeszcze { $stars } gwiazdki, by otworzyć odcinek.
       *[many] Zdobądź jeszcze { $stars } gwiazdek, by otworzyć odcinek.
    }
map-level-locked = Wygraj jeden z dwóch poprzednich poziomów.
map-level-broken = Nie można odczytać tego poziomu. Droga go omija.
story = Fabuła
story-turn = Dalej
story-skip = Pomiń
packs-title = Pakiety
packs-more = Więcej
packs-advice = Mod może dodać pakiet z własną mapą. Są tu też poziomy z jednego zestawu.
pack-open = Mapa
pack-levels-won = Wygrane: { $won } z { $count }
pack-levels-of-game-won = { $game }: wygrane { $won } z { $count }
