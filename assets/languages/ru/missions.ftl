mission-clear = Очистить
mission-score = Счёт
mission-collect = Собрать
mission-rescue = Спасти
mission-survive = Выстоять
mission-boss = Босс
mission-shots = Выстрелы
mission-steps = Ходы
mission-clicks = Клики
mission-time = Время
mission-misses = Жизни
mission-stars = Звёзды
mission-left = ещё { $count }
mission-share = { $part } / { $whole }
mission-goal = Цель
mission-start-by-pointer = Нажмите, чтобы начать
mission-start-by-keys = <fire> начать
mission-task-clear = Очистите поле
mission-task-score =
    { $points ->
        [one] Наберите { $points } очко
        [few] Наберите { $points } очка
       *[other] Наберите { $points } очков
    }
mission-task-collect =
    { $count ->
        [1] Соберите это
       *[other] Соберите их
    }
mission-task-rescue =
    { $count ->
        [1] Спасите его
       *[other] Спасите их
    }
mission-task-boss = Победите босса
mission-task-survive = Продержитесь { $limit }
mission-task-within = { $task } за { $limit }
mission-so-many-shots =
    { $count ->
        [one] { $count } выстрел
        [few] { $count } выстрела
       *[other] { $count } выстрелов
    }
mission-so-many-steps =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[other] { $count } ходов
    }
mission-so-many-clicks =
    { $count ->
        [one] { $count } клик
        [few] { $count } клика
       *[other] { $count } кликов
    }
mission-so-many-seconds =
    { $count ->
        [one] { $count } секунду
        [few] { $count } секунды
       *[other] { $count } секунд
    }
mission-so-many-misses =
    { $count ->
        [1] { $count } жизнь: не промахнитесь
        [one] { $count } жизнь: промах отнимает одну
        [few] { $count } жизни: промах отнимает одну
       *[other] { $count } жизней: промах отнимает одну
    }
mission-won = Миссия пройдена!
mission-out-of-shots = Нет выстрелов
mission-out-of-steps = Ходы кончились
mission-out-of-clicks = Клики кончились
mission-out-of-time = Время вышло
mission-out-of-misses = Много промахов
mission-short-of-nothing = Цель достигнута, но раунд не выигран
mission-short-of-clear =
    { $count ->
        [1] Оставалось убрать всего { $count }
       *[other] Оставалось убрать { $count }
    }
mission-short-of-score =
    { $points ->
        [one] Не хватило { $points } очка
       *[other] Не хватило { $points } очков
    }
mission-short-of-collect = Оставалось собрать
mission-short-of-rescue = Оставалось спасти
mission-short-of-boss = Осталось здоровья у босса: { $health }
mission-short-of-survive = Надо было выстоять ещё { $limit }
mission-star-for-win = Победа
lucky-dip-question = Какой сложности будет миссия?
lucky-dip-making = Готовим миссию…
lucky-dip-breezy = Пустяк
lucky-dip-gentle = Легко
lucky-dip-medium = Средне
lucky-dip-hard = Трудно
lucky-dip-fierce = Сурово
pieces = Элементы
pieces-of-level = Элементы уровня
pieces-new =
    { $count ->
        [1] Новый элемент!
       *[other] Новые элементы!
    }
pieces-next = Далее
pieces-skip = Пропуск
pieces-page = Страница
pieces-page-of = Стр. { $page } из { $pages }
