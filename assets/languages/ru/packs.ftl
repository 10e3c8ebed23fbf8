door-pier = Пирс
door-pier-invitation = Верните ярмарке огни
door-pier-progress =
    { $stalls ->
        [one] Светится { $stalls } палатка
        [few] Светятся { $stalls } палатки
       *[other] Светятся { $stalls } палаток
    }, { $stars ->
        [one] { $stars } звезда
        [few] { $stars } звезды
       *[other] { $stars } звёзд
    }
map-level = { $number }. { $name }
map-stars =
    { $stars ->
        [0] Не пройден
        [one] { $stars } звезда
        [few] { $stars } звезды
       *[other] { $stars } звёзд
    }
map-locked = Закрыто
map-stars-earned = Звёзды
map-stretch = Участок { $number } из { $count }
map-earlier = Предыдущий участок
map-later = Следующий участок
map-stars-lacking =
    { $stars ->
        [one] Нужна ещё { $stars } звезда
        [few] Нужно ещё { $stars } звезды
       *[other] Нужно ещё { $stars } звёзд
    }
map-stretch-locked =
    { $stars ->
        [one] Чтобы открыть участок, получите ещё { $stars } звезду.
        [few] Чтобы открыть участок, получите ещё { $stars } звезды.
       *[other] Чтобы открыть участок, получите ещё { $stars } звёзд.
    }
map-level-locked = Пройдите один из двух уровней перед ним.
map-level-broken = Уровень не читается. Путь идёт мимо него.
story = История
story-turn = Далее
story-skip = Пропуск
packs-title = Наборы
packs-more = Ещё
packs-advice = Мод может добавить набор со своей картой. Здесь же собраны уровни из общих подборок.
pack-open = Карта
pack-levels-won = Побед: { $won } из { $count }
pack-levels-of-game-won = { $game }: { $won } из { $count }
