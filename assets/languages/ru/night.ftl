door-night-run = Ночной забег
night-rules = Одна ночь на ярмарке: двенадцать этапов в трёх актах, и в конце каждого акта — босс. На каждом этапе вы выбираете один из трёх раундов. Победа даёт талисман, который помогает во всех играх до рассвета. Поражение гасит один из ваших фонарей. Забег сохраняется сам.
night-help-choose = Выбор
night-help-click = Клик по карте
night-which = Ночь
night-name = Ночь { $night } из { $nights }
night-1 = Двенадцать этапов, пять игр, три жизни. За каждую победу — талисман.
night-2 = Все цели выше.
night-3 = Все цели выше, а боссы ещё крепче.
night-4 = Как третья ночь, но призы не возвращают жизней.
night-5 = Как четвёртая ночь, но цели ещё выше.
night-6 = Как пятая ночь, но жизней всего две.
night-closed = Сначала пройдите ночь { $night }.
night-no-best = Рекорда нет
night-start = Начать забег
night-daily = Забег дня
night-charms = Талисманы
night-waiting =
    { $lives ->
        [one] Забег ждёт вас: ночь { $night }, осталась { $lives } жизнь.
        [few] Забег ждёт вас: ночь { $night }, осталось { $lives } жизни.
       *[other] Забег ждёт вас: ночь { $night }, осталось { $lives } жизней.
    }
night-closed-charm = Закрытый талисман
night-opens-after =
    { $stops ->
        [one] Чтобы открыть его, выиграйте ещё { $stops } этап.
        [few] Чтобы открыть его, выиграйте ещё { $stops } этапа.
       *[other] Чтобы открыть его, выиграйте ещё { $stops } этапов.
    }
night-charm-opened = Новый талисман для забегов: { $name }
night-act-1 = Сумерки
night-act-2 = Полночь
night-act-3 = Под утро
night-heading = { $act }: { $task }
night-choose-stall = выберите палатку
night-choose-boss = выберите босса
night-take-a-charm = Выбор талисмана
night-your-charms = Ваши талисманы
night-no-charms = За каждую победу — талисман.
night-preparing = Палатки открываются…
night-route = Эта ночь
night-stop = Этап { $stop } из { $stops }
night-lives = Жизни
night-offer = { $game }: { $goal }. Условие: { $twist }.
night-charm = Талисман «{ $name }». { $text }
night-several = { $name }, { $count } шт.
night-rare = Редкий
night-held = У вас: { $count }
night-prize = Приз
night-prize-tickets =
    { $tickets ->
        [one] Талисман и { $tickets } билет.
        [few] Талисман и { $tickets } билета.
       *[other] Талисман и { $tickets } билетов.
    }
night-prize-rare = Редкий талисман.
night-prize-twin = Два одинаковых талисмана.
night-prize-life = Талисман и одна жизнь.
night-more = +{ $percent }%
night-less = −{ $percent }%
night-lives-left =
    { $lives ->
        [0] Это была последняя жизнь
        [one] Осталась { $lives } жизнь
        [few] Осталось { $lives } жизни
       *[other] Осталось { $lives } жизней
    }
night-leave-title = Уйти с ярмарки?
night-leave-question = Забег сохранён и продолжится с этого самого места.
night-unsaved = Этот забег идёт без зачёта и не сохраняется.
night-save-and-leave = Уйти на время
night-give-up = Сдаться
night-restart-question = Этот забег закончится, и начнётся новый. Талисманы и очки пропадут.
night-won = Вот и рассвет!
night-ended = Конец на этапе { $stop }
night-opened = Открыта ночь { $night }
night-again = Новый забег
endless-rows = Ряды
endless-next-row = Ряд { $row } через
endless = Без конца
endless-lives = Можно упустить
endless-wave = Волна { $wave }
co-op = Сообща
together-pad-joined = Геймпад подключён: игрок { $player }
together-player = Игрок { $player }
together-set-up = Пас! +{ $points }
together-set-up-factor = Пас! ×2
together-first-keys = <p1-left><p1-right> прицел, <p1-fire> огонь
together-second-keys = <p2-left><p2-right> прицел, <p2-fire> огонь
together-join = Чтобы войти, нажмите клавишу или кнопку геймпада.
together-set-ups = Пасы
endless-over = Ряды победили
together-pointer = Мышь у игрока 2
