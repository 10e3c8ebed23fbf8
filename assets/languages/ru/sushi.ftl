sushi-play = Играть
sushi-learn = Обучение
sushi-skip-tutorial = Пропустить обучение
sushi-mall = Лавка
sushi-pets = Звери
sushi-back = Назад
sushi-wallet = Открыть Лавку. Энергия: { $strength }. Золото: { $gold }. Алмазы: { $diamonds }.
sushi-modes-title = Выбор режима
sushi-leisure = Отдых
sushi-leisure-summary = Не спешите. Достигните цели уровня, пока есть ходы.
sushi-challenge = Блиц
sushi-challenge-summary = Скорее! Наберите максимум за минуту, делая комбо.
sushi-no-best = Рекорда нет
sushi-level = Уровень { $level }
sushi-reach = Цель
sushi-level-price = Игра стоит 1 ед. энергии. Тренировка бесплатна, но без наград.
sushi-level-carried =
    { $score ->
        [one] У вас { $score } очко. Новая игра завершит этот забег.
        [few] У вас { $score } очка. Новая игра завершит этот забег.
       *[other] У вас { $score } очков. Новая игра завершит этот забег.
    }
sushi-challenge-task =
    { $seconds ->
        [one] Наберите максимум за { $seconds } секунду
        [few] Наберите максимум за { $seconds } секунды
       *[other] Наберите максимум за { $seconds } секунд
    }
sushi-skills-heading = Навыки на следующий раунд
sushi-practice = Тренировка
sushi-start-prepaid = Начать: уже оплачено
sushi-buy-strength = Купить
sushi-out-of-strength = Энергия кончилась, так что это тренировка.
sushi-supplies = Припасы
sushi-upgrades = Улучшения
sushi-buy-for-gold = Купить «{ $ware }» за { $gold } золота
sushi-buy-for-diamonds =
    { $diamonds ->
        [one] Купить «{ $ware }» за { $diamonds } алмаз
        [few] Купить «{ $ware }» за { $diamonds } алмаза
       *[other] Купить «{ $ware }» за { $diamonds } алмазов
    }
sushi-buy-for-both =
    { $diamonds ->
        [one] Купить «{ $ware }» за { $gold } золота и { $diamonds } алмаз
        [few] Купить «{ $ware }» за { $gold } золота и { $diamonds } алмаза
       *[other] Купить «{ $ware }» за { $gold } золота и { $diamonds } алмазов
    }
sushi-skill-ready = Готово
sushi-top-level = Макс.
sushi-cooldown = Перезарядка: { $seconds } с
sushi-cooldown-upgrade = Перезарядка: { $seconds } с вместо { $now }
sushi-slice = Нож
sushi-slice-effect = 5 секунд режет всё на пути
sushi-picky = Гурман
sushi-picky-effect = Убирает самый частый вид суши
sushi-bang = Бум-бум-бум
sushi-bang-short = Бум
sushi-bang-effect = Три бомбы падают и взрываются
sushi-gold-finger = Золотой палец
sushi-gold-finger-effect = Превращает все суши в монеты
sushi-resurrection = Второй шанс
sushi-resurrection-effect = Ещё пять ходов, если не хватило
sushi-strength = Энергия
sushi-strength-effect = Плата за одну новую игру
sushi-score-up = Прибавка
sushi-score-up-effect = На 10% больше очков
sushi-time-reverse = Время вспять
sushi-time-reverse-effect = Часы возвращают по 6 секунд
sushi-easy-combo = Лёгкое комбо
sushi-easy-combo-effect = Комбо длится 3,5 секунды
sushi-death-bomb = Финальный бум
sushi-death-bomb-effect = Взрыв, когда время выйдет
sushi-miso = Мисо
sushi-miso-effect = Смахивает нижние ряды
sushi-yuzu = Юдзу
sushi-yuzu-effect = Лаем превращает суши в любимые
sushi-fugu = Фугу
sushi-fugu-effect = Надувает из суши васаби-бомбы
sushi-adopt = Завести
sushi-adopt-for = Завести за
sushi-pet-choose = Выбрать
sushi-pet-chosen = С вами
sushi-pet-rows = Ряды
sushi-pet-blocks = Блоки
sushi-pet-appetite = Аппетит
sushi-pet-figure = { $name }: { $now }
sushi-pet-figure-next = { $name }: { $now }, далее { $next }
sushi-level-of = Уровень { $level } из { $levels }
sushi-target = Цель: { $target }
sushi-target-reached = Цель достигнута
sushi-target-raised = Цель повышена
sushi-target-raised-reason = Вы далеко впереди, поэтому цель — ваш счёт плюс { $gain }.
sushi-steps = Ходы
sushi-time = Время
sushi-time-gained = +6
sushi-combo = Комбо { $steps }
sushi-combo-factor = ×{ $whole },{ $tenths }
sushi-pet-call = Позвать { $pet }
sushi-pet-ready-click = Пора! Кликните
sushi-pet-ready-key = Пора! <item5>
sushi-prop-in-mall = У вас этого нет. Загляните в Лавку.
sushi-prop-not-given = В этом раунде у вас этого нет.
sushi-shuffle = Ходов нет. Тасуем!
sushi-level-passed = Уровень { $level } пройден
sushi-reward-gold = +{ $gold } золота
sushi-reward-diamonds =
    { $diamonds ->
        [one] +{ $diamonds } алмаз
        [few] +{ $diamonds } алмаза
       *[other] +{ $diamonds } алмазов
    }
sushi-reward-practice = Тренировка без наград
sushi-level-task =
    { $steps ->
        [one] Наберите { $target } за { $steps } ход
        [few] Наберите { $target } за { $steps } хода
       *[other] Наберите { $target } за { $steps } ходов
    }
sushi-offer =
    { $steps ->
        [one] Не хватило { $points }. Ещё { $steps } ход?
        [few] Не хватило { $points }. Ещё { $steps } хода?
       *[other] Не хватило { $points }. Ещё { $steps } ходов?
    }
sushi-offer-free-restart = Или бесплатно начните уровень заново.
sushi-offer-decline = Не надо
sushi-offer-use = Взять 1 из { $stock }
sushi-offer-none = Больше нет
sushi-offer-balance = Ваше золото: { $gold }
sushi-score = Счёт
sushi-streak = Серия
sushi-streak-hint = Цепочка от { $length }
sushi-fever = Азарт
sushi-fever-left = Азарт: ещё { $links }
sushi-fever-news = Азарт!
sushi-goal-met = Заказ готов!
sushi-played-steps = Сделано ходов
sushi-played-seconds = Прошло секунд
sushi-spare-steps = Запас ходов
sushi-spare-seconds = Запас секунд
sushi-item-salmon = Лосось
sushi-item-maki = Маки
sushi-item-onigiri = Онигири
sushi-item-tamago = Тамаго
sushi-item-temaki = Темаки
sushi-item-octopus = Осьминог
sushi-item-special = Спецблоки
sushi-item-ice = Лёд
sushi-item-crate = Ящики
sushi-item-wasabi = Васаби
sushi-item-dish = Блюда
sushi-item-crab = Король Краб
sushi-piece-orders-heading = Заказы
sushi-piece-orders = Соберите заказ цепочками или взрывами. На нужных суши висит ярлычок.
sushi-piece-shaped-board-heading = Фигурные поля
sushi-piece-shaped-board = Через дыру в подносе цепочку не провести, но блоки сквозь неё падают.
sushi-piece-ice-heading = Лёд
sushi-piece-ice = Уберите суши с замёрзшей клетки, и лёд треснет. С толстого льда — дважды.
sushi-piece-crate-heading = Ящики
sushi-piece-crate = Ящик ломается от взрыва или цепочки рядом. Окованному нужен ещё удар.
sushi-piece-dish-heading = Блюда
sushi-piece-dish = Уберите всё под блюдом. Оно подано, когда дойдёт до низа столбца.
sushi-piece-conveyor-heading = Ленты
sushi-piece-conveyor = После каждого хода лента сдвигает свои блоки на клетку, и так по кругу.
sushi-piece-wasabi-heading = Ползучий васаби
sushi-piece-wasabi = Васаби убирается взрывом или цепочкой рядом. Если за ход его не тронуть, он расползётся.
sushi-piece-fever-heading = Азарт
sushi-piece-fever = Длинные цепочки заполняют шкалу. Тогда три следующие заберут и всё рядом, а очки удвоятся.
sushi-piece-crab-heading = Король Краб
sushi-piece-crab = Его ранит каждый блок, убранный рядом. Потом он бежит в отмеченную клетку.
sushi-new-game-ends-run = Новая игра завершит этот забег на уровне { $level }.
sushi-new-game-costs = Новая игра завершит этот забег на уровне { $level } и стоит 1 ед. энергии.
sushi-leave-run-title = Выход из забега
sushi-leave-run = Перерыв сохранит забег, каким он был после уровня { $level }. Если завершить его, счёт будет { $score }.
sushi-quit-run = Завершить
sushi-take-break = Перерыв
sushi-leave-loses-fee = Пропадёт 1 ед. энергии, отданная за этот раунд.
sushi-restart-loses-fee = Пропадёт 1 ед. энергии, отданная за этот раунд. Новый стоит столько же.
sushi-leave-also-loses-fee = { $loss } Пропадёт и 1 ед. энергии, отданная за этот раунд.
sushi-restart-also-loses-fee = { $loss } Пропадёт и 1 ед. энергии, отданная за этот раунд. Новый стоит столько же.
sushi-ending-taught = Отлично!
sushi-ending-won = Всё съедено!
sushi-ending-lost = Ходы кончились
sushi-ending-quit = Конец забега
sushi-gold = Золото
sushi-diamonds = Алмазы
sushi-restart-game = Начать заново
sushi-play-again = Ещё раз
sushi-play-leisure = Режим «Отдых»
sushi-tutorial-heading = Урок { $lesson } из { $lessons }
sushi-tutorial-fire-key = «Огонь» — <fire>
sushi-tutorial-passed = Вкусно!
sushi-tutorial-link = Проведите по трём и более одинаковым суши и отпустите. Можно наискосок.
sushi-tutorial-link-keys = Нажмите «Огонь», пройдите по трём и более одинаковым суши и нажмите снова.
sushi-tutorial-run = Прямую линию из трёх и более убирает двойной клик. Попробуйте.
sushi-tutorial-run-keys = Чтобы убрать прямую линию из трёх и более, дважды нажмите на ней «Огонь».
sushi-tutorial-long = Длинные цепочки намного ценнее. Соедините семь или больше и получите спецблок.
sushi-tutorial-special = Кликните по спецблоку, и он сработает.
sushi-tutorial-special-keys = Нажмите «Огонь» на спецблоке, и он сработает.
sushi-tutorial-prop = Бонусы не тратят ход. Возьмите внизу «Гурмана»: он уберёт самый частый вид.
sushi-tutorial-pet = Питомец копит силы от любимых суши. Он уже готов: кликните по нему!
sushi-tutorial-pet-keys = Питомец копит силы от любимых суши. Он уже готов: позовите его!
sushi-lesson-link-heading = Три и более
sushi-lesson-link = Ведите по одинаковым суши, можно наискосок. Длинные цепочки намного ценнее.
sushi-lesson-run-heading = Сразу всю линию
sushi-lesson-run = Дважды нажмите на прямую линию из трёх и более, чтобы сразу её убрать.
sushi-lesson-specials-heading = Спецблоки
sushi-lesson-specials = Цепочка от семи оставляет спецблок. Нажмите, и он сработает.
sushi-help-more = Отдых: достигайте цели, пока есть ходы. Блиц: наберите максимум за минуту.
sushi-help-link = Цепочка
sushi-help-slide = Провести
sushi-help-props = Бонусы
sushi-help-click = Клик
sushi-help-pet = Питомец
sushi-help-click-pet = Клик по нему

sushi-spoken-keys = Стрелки двигают курсор. <fire> начинает цепочку, стрелки добавляют такие же суши, <fire> завершает её. Нужно не меньше трёх.
sushi-spoken-offer-keys = <confirm> — да, <back> — нет.
sushi-spoken-pet-ready = Питомец готов: <item5>
sushi-spoken-standing = Счёт { $score }, цель { $target }. Осталось ходов: { $steps }.
sushi-spoken-score = Счёт { $score }.
sushi-spoken-row = Ряд { $row }: { $blocks }
sushi-spoken-cell = { $block }, ряд { $row }, столбец { $column }.
sushi-spoken-group = В группе { $count }.
sushi-spoken-link = В цепочке { $count }.
sushi-spoken-ways = Можно: { $ways }.
sushi-spoken-up-left = вверх-влево
sushi-spoken-up = вверх
sushi-spoken-up-right = вверх-вправо
sushi-spoken-left = влево
sushi-spoken-right = вправо
sushi-spoken-down-left = вниз-влево
sushi-spoken-down = вниз
sushi-spoken-down-right = вниз-вправо
