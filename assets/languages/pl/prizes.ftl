door-prizes = Nagrody
tickets-paid = Bilety +{ $tickets }
tickets-in-all = Masz: { $tickets }
tickets-for-nothing = Pograj dłużej, by je zdobyć
tickets-for-playing = Za czas gry
tickets-for-win = Gra { $playing }, wygrana { $winning }
tickets-for-stars = Gra { $playing }, nowe gwiazdki { $stars }
tickets-for-all = Gra { $playing }, wygrana { $winning }, nowe gwiazdki { $stars }
booth-title = Nagrody
booth-cannons = Armaty
booth-skins = Bańki
booth-backdrops = Tła
booth-pieces = Park
booth-more = Więcej nagród
booth-plain-cannon = Zwykła armata
booth-plain-skin = Zwykłe bańki
booth-plain-backdrop = Własne tło gry
booth-for-cannon = Armata do { $game }
booth-for-skin = Do Bubble Hero i Dingle Pop
booth-for-backdrop = Do obu strzelanek i Sushi Gone
booth-for-piece = Do lunaparku przy wejściu
booth-modded = Zamiast tego widać wygląd z moda
booth-tag-owned = Twoje
booth-tag-in-use = Wybrane
booth-buy = Kup za { $price }
booth-short = Brakuje { $tickets }
booth-wear = Użyj
booth-worn = Wybrane
booth-standing = Przy wejściu
booth-yours = Masz to!
prize-name =
    { $id ->
        [seaside-rock] Laska cukrowa
        [rocket] Rakieta
        [frost] Kryształ lodu
        [kraken] Kraken
        [dragon] Smok z jadeitu
        [carrot] Supermarchew
        [cornet] Rożek lodowy
        [beehive] Ul z miodem
        [tin-robot] Robot z blachy
        [castle] Zamek z piasku
        [humbugs] Landrynki
        [buttons] Guziki
        [wool] Kłębki wełny
        [buns] Drożdżówki
        [blossoms] Kwiatki
        [lanterns] Lampiony
        [jewels] Klejnoty
        [sunset] Zachód słońca
        [reef] Rafa koralowa
        [sweetland] Słodka dolina
        [blossom-moon] Kwietna pełnia
        [toadstools] Świetlisty las
        [city] Neonowy port
        [planets] Świat pierścieni
        [balloon-cart] Wózek balonów
        [kite] Latawiec-ryba
        [sea-lion] Foka żonglerka
        [windmill] Wiatraczek
        [hot-air] Balon z koszem
        [swingboat] Huśtawka
        [airship] Sterowiec
        [gallopers] Koniki
        [fireworks] Fajerwerki
        [star-wheel] Koło gwiazd
       *[other] { $id }
    }
