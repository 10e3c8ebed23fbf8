sushi-play = Graj
sushi-learn = Naucz się grać
sushi-skip-tutorial = Pomiń samouczek
sushi-mall = Sklep
sushi-pets = Pupile
sushi-back = Wróć
sushi-wallet = Otwórz Sklep. Energia: { $strength }. Złoto: { $gold }. Diamenty: { $diamonds }.
sushi-modes-title = Wybierz tryb
sushi-leisure = Relaks
sushi-leisure-summary = Bez pośpiechu. Osiągnij cel każdego poziomu w limicie ruchów.
sushi-challenge = Wyzwanie
sushi-challenge-summary = Szybko! Zdobądź jak najwięcej w minutę, robiąc kombo.
sushi-no-best = Brak rekordu
sushi-level = Poziom { $level }
sushi-reach = Cel
sushi-level-price = Gra kosztuje 1 pkt energii. Trening jest darmowy i bez nagród.
sushi-level-carried =
    { $score ->
        [one] Masz już { $score } punkt. Nowa gra zakończy to podejście.
        [few] Masz już { $score } punkty. Nowa gra zakończy to podejście.
       *[many] Masz już { $score } punktów. Nowa gra zakończy to podejście.
    }
sushi-challenge-task =
    { $seconds ->
        [one] Zdobądź jak najwięcej w { $seconds } sekundę
        [few] Zdobądź jak najwięcej w { $seconds } sekundy
       *[many] Zdobądź jak najwięcej w { $seconds } sekund
    }
sushi-skills-heading = Umiejętności na następną rundę
sushi-practice = Trening
sushi-start-prepaid = Start: już opłacony
sushi-buy-strength = Dokup
sushi-out-of-strength = Nie masz energii, więc to tylko trening.
sushi-supplies = Zapasy
sushi-upgrades = Ulepszenia
sushi-buy-for-gold = Kup: { $ware } za { $gold } złota
sushi-buy-for-diamonds =
    { $diamonds ->
        [one] Kup: { $ware } za { $diamonds } diament
        [few] Kup: { $ware } za { $diamonds } diamenty
       *[many] Kup: { $ware } za { $diamonds } diamentów
    }
sushi-buy-for-both =
    { $diamonds ->
        [one] Kup: { $ware } za { $gold } złota i { $diamonds } diament
        [few] Kup: { $ware } za { $gold } złota i { $diamonds } diamenty
       *[many] Kup: { $ware } za { $gold } złota i { $diamonds } diamentów
    }
sushi-skill-ready = Gotowe
sushi-top-level = Maks.
sushi-cooldown = Odnawia się w { $seconds } s
sushi-cooldown-upgrade = Odnawia się w { $seconds } s zamiast { $now }
sushi-slice = Cięcie
sushi-slice-effect = Przez 5 sekund tnie wszystko
sushi-picky = Smakosz
sushi-picky-effect = Zabiera cały najliczniejszy rodzaj
sushi-bang = Bum bum bum
sushi-bang-short = Bum
sushi-bang-effect = Trzy bomby spadają i wybuchają
sushi-gold-finger = Złoty palec
sushi-gold-finger-effect = Zmienia całe sushi w złote monety
sushi-resurrection = Druga szansa
sushi-resurrection-effect = Pięć ruchów, gdy ich zabraknie
sushi-strength = Energia
sushi-strength-effect = Opłaca jedną nową grę
sushi-score-up = Premia
sushi-score-up-effect = 10% więcej punktów
sushi-time-reverse = Zwrot czasu
sushi-time-reverse-effect = Każdy zegar oddaje 6 sekund
sushi-easy-combo = Łatwe kombo
sushi-easy-combo-effect = Kombo trwa 3,5 sekundy
sushi-death-bomb = Wielki finał
sushi-death-bomb-effect = Ostatni wybuch, gdy minie czas
sushi-miso = Miso
sushi-miso-effect = Zmiata łapą dolne rzędy
sushi-yuzu = Yuzu
sushi-yuzu-effect = Szczeka i zmienia sushi w ulubione
sushi-fugu = Fugu
sushi-fugu-effect = Nadyma sushi w bomby wasabi
sushi-adopt = Adoptuj
sushi-adopt-for = Adoptuj za
sushi-pet-choose = Wybierz
sushi-pet-chosen = Wybrany
sushi-pet-rows = Rzędy
sushi-pet-blocks = Bloki
sushi-pet-appetite = Apetyt
sushi-pet-figure = { $name }: { $now }
sushi-pet-figure-next = { $name }: { $now }, potem { $next }
sushi-level-of = Poziom { $level } z { $levels }
sushi-target = Cel { $target }
sushi-target-reached = Cel osiągnięty
sushi-target-raised = Cel podniesiony
sushi-target-raised-reason = Masz sporą przewagę, więc cel to twój wynik plus { $gain }.
sushi-steps = Ruchy
sushi-time = Czas
sushi-time-gained = +6
sushi-combo = Kombo { $steps }
sushi-combo-factor = ×{ $whole },{ $tenths }
sushi-pet-call = Zawołaj { $pet }
sushi-pet-ready-click = Gotowy! Kliknij
sushi-pet-ready-key = Gotowy! <item5>
sushi-prop-in-mall = Nie masz tego. Kupisz to w Sklepie.
sushi-prop-not-given = Nie masz tego w tej rundzie.
sushi-shuffle = Brak ruchów. Mieszamy!
sushi-level-passed = Poziom { $level } zaliczony
sushi-reward-gold = +{ $gold } złota
sushi-reward-diamonds =
    { $diamonds ->
        [one] +{ $diamonds } diament
        [few] +{ $diamonds } diamenty
       *[many] +{ $diamonds } diamentów
    }
sushi-reward-practice = Trening jest bez nagród
sushi-level-task =
    { $steps ->
        [one] Osiągnij { $target } w { $steps } ruchu
       *[other] Osiągnij { $target } w { $steps } ruchach
    }
sushi-offer =
    Brakuje { $points }. Dodać { $steps ->
        [one] { $steps } ruch
        [few] { $steps } ruchy
       *[many] { $steps } ruchów
    }?
sushi-offer-free-restart = Albo odmów i powtórz poziom za darmo.
sushi-offer-decline = Nie, dzięki
sushi-offer-use = Użyj 1 z { $stock }
sushi-offer-none = Brak
sushi-offer-balance = Masz { $gold } złota
sushi-score = Wynik
sushi-streak = Seria
sushi-streak-hint = Łącz po { $length }+
sushi-fever = Gorączka
sushi-fever-left = Gorączka: { $links }
sushi-fever-news = Gorączka!
sushi-goal-met = Podano!
sushi-played-steps = Zużyte ruchy
sushi-played-seconds = Zużyte sekundy
sushi-spare-steps = Zapas ruchów
sushi-spare-seconds = Zapas sekund
sushi-item-salmon = Łosoś
sushi-item-maki = Maki
sushi-item-onigiri = Onigiri
sushi-item-tamago = Tamago
sushi-item-temaki = Temaki
sushi-item-octopus = Ośmiornica
sushi-item-special = Specjalne
sushi-item-ice = Lód
sushi-item-crate = Skrzynki
sushi-item-wasabi = Wasabi
sushi-item-dish = Dania
sushi-item-crab = Król Krab
sushi-piece-orders-heading = Zamówienia
sushi-piece-orders = Zbierz to, co zamówiono, łańcuchem lub wybuchem. Zamówione sushi ma karteczkę.
sushi-piece-shaped-board-heading = Kształty plansz
sushi-piece-shaped-board = Łańcuch nie przejdzie przez lukę w tacy, ale bloki przez nią spadają.
sushi-piece-ice-heading = Lód
sushi-piece-ice = Usuń sushi z zamarzniętego pola, by skruszyć lód. Przy grubym zrób to dwa razy.
sushi-piece-crate-heading = Skrzynki
sushi-piece-crate = Łącz obok skrzynki lub ją wysadź, by pękła. Okuta zniesie jeden cios więcej.
sushi-piece-dish-heading = Dania
sushi-piece-dish = Usuwaj to, co leży pod daniem. Zostanie podane na dole swojej kolumny.
sushi-piece-conveyor-heading = Taśmy
sushi-piece-conveyor = Po każdym ruchu taśma przesuwa bloki o jedno pole, i tak w kółko.
sushi-piece-wasabi-heading = Rosnące wasabi
sushi-piece-wasabi = Łącz obok wasabi lub je wysadź, by je zetrzeć. Rośnie po ruchu, który go nie uszczupli.
sushi-piece-fever-heading = Gorączka
sushi-piece-fever = Długie łańcuchy ładują pasek. Potem trzy łańcuchy zabierają wszystko obok, za podwójne punkty.
sushi-piece-crab-heading = Król Krab
sushi-piece-crab = Rani go każdy blok usunięty obok niego. Potem ucieka na zaznaczone pole.
sushi-new-game-ends-run = Nowa gra zakończy to podejście na poziomie { $level }.
sushi-new-game-costs = Nowa gra zakończy to podejście na poziomie { $level } i kosztuje 1 pkt energii.
sushi-leave-run-title = Opuść podejście
sushi-leave-run = Przerwa zachowa podejście w stanie po poziomie { $level }. Zakończenie zamknie je tam z wynikiem { $score }.
sushi-quit-run = Zakończ
sushi-take-break = Zrób przerwę
sushi-leave-loses-fee = Stracisz 1 punkt energii wydany na tę rundę.
sushi-restart-loses-fee = Stracisz 1 punkt energii wydany na tę rundę. Nowa kosztuje tyle samo.
sushi-leave-also-loses-fee = { $loss } Stracisz też 1 punkt energii wydany na tę rundę.
sushi-restart-also-loses-fee = { $loss } Stracisz też 1 punkt energii wydany na tę rundę. Nowa kosztuje tyle samo.
sushi-ending-taught = Brawo!
sushi-ending-won = Zjedzone!
sushi-ending-lost = Koniec ruchów
sushi-ending-quit = Koniec gry
sushi-gold = Złoto
sushi-diamonds = Diamenty
sushi-restart-game = Gra od nowa
sushi-play-again = Jeszcze raz
sushi-play-leisure = Graj w Relaks
sushi-tutorial-heading = Lekcja { $lesson } z { $lessons }
sushi-tutorial-fire-key = Strzał to <fire>
sushi-tutorial-passed = Pycha!
sushi-tutorial-link = Przeciągnij przez co najmniej trzy takie same i puść. Na ukos też można.
sushi-tutorial-link-keys = Naciśnij Strzał, przejdź przez co najmniej trzy takie same i naciśnij znowu.
sushi-tutorial-run = Co najmniej trzy w linii prostej znikną po dwukrotnym kliknięciu. Spróbuj.
sushi-tutorial-run-keys = Co najmniej trzy w linii prostej znikną, gdy dwa razy naciśniesz na nich Strzał.
sushi-tutorial-long = Dłuższe łańcuchy dają dużo więcej. Połącz co najmniej siedem, by dostać blok specjalny.
sushi-tutorial-special = Kliknij blok specjalny, by go odpalić.
sushi-tutorial-special-keys = Naciśnij Strzał na bloku specjalnym, by go odpalić.
sushi-tutorial-prop = Gadżety nie kosztują ruchu. Użyj Smakosza na dole, by zabrać najliczniejszy rodzaj.
sushi-tutorial-pet = Pupil nabiera sił od ulubionego sushi. Jest już gotowy: kliknij go!
sushi-tutorial-pet-keys = Pupil nabiera sił od ulubionego sushi. Jest już gotowy: zawołaj go!
sushi-lesson-link-heading = Łącz trzy lub więcej
sushi-lesson-link = Przeciągaj przez sushi jednego rodzaju, też na ukos. Dłuższe łańcuchy dają dużo więcej.
sushi-lesson-run-heading = Zgarnij linię
sushi-lesson-run = Naciśnij dwa razy linię trzech lub więcej, by od razu ją zabrać.
sushi-lesson-specials-heading = Bloki specjalne
sushi-lesson-specials = Siedem lub więcej zostawia blok specjalny. Naciśnij go, by odpalić.
sushi-help-more = Relaks: osiągaj cele w limicie ruchów. Wyzwanie: zdobądź jak najwięcej w minutę.
sushi-help-link = Łącz
sushi-help-slide = Przesuń
sushi-help-props = Gadżety
sushi-help-click = Klik
sushi-help-pet = Pupil
sushi-help-click-pet = Klik

sushi-spoken-keys = Strzałki przesuwają kursor. <fire> zaczyna łańcuch, strzałki dodają takie samo sushi, a <fire> go kończy. Potrzeba co najmniej trzech.
sushi-spoken-offer-keys = <confirm>: tak, <back>: nie.
sushi-spoken-pet-ready = Pupil gotowy: <item5>
sushi-spoken-standing = Wynik { $score }, cel { $target }. Pozostałe ruchy: { $steps }.
sushi-spoken-score = Wynik { $score }.
sushi-spoken-row = Rząd { $row }: { $blocks }
sushi-spoken-cell = { $block }, rząd { $row }, kolumna { $column }.
sushi-spoken-group = W grupie { $count }.
sushi-spoken-link = W łańcuchu { $count }.
sushi-spoken-ways = Pasuje: { $ways }.
sushi-spoken-up-left = góra-lewo
sushi-spoken-up = góra
sushi-spoken-up-right = góra-prawo
sushi-spoken-left = lewo
sushi-spoken-right = prawo
sushi-spoken-down-left = dół-lewo
sushi-spoken-down = dół
sushi-spoken-down-right = dół-prawo
