door-daily = Раунд дня
door-daily-streak = Раунд дня: { $days }
door-replays = Повторы
door-mods = Моды
door-quit = Выход
stall-open-menu = Открыть меню
stall-play = Играть
attract-click = Кликните для игры
attract-key = Нажмите клавишу
attract-button = Нажмите любую кнопку
about-introduction = Popcade { $version }: приморская игротека, где всё лопается.
about-licence-heading = Свободное ПО
about-licence = Лицензия MIT или Apache-2.0
about-lettering-heading = Шрифт
about-lettering = Noto Sans от Google
about-instruments-heading = Инструменты
about-instruments = Fluid R3, автор Фрэнк Вэнь
help-play = Играем!
help-aim = Прицел
help-point = Мышь
help-either = { $pointer } или { $keys }
round-ready = Внимание…
round-go = Марш!
zoom-in = Ближе
zoom-out = Дальше
round-slowed = Скорость снижена до { $percent }%
round-by-bot = Играет бот
round-by-replay = Повтор
round-taken-over = Перехват
ghost-ahead = +{ $points }
ghost-behind = −{ $points }
resuming-title = Навёрстываем
resuming-text = Ищем, где вы остановились…
resuming-failed = Этот забег нельзя продолжить. { $cause }
unfinished-run-title = Забег не окончен
unfinished-run = Ваш забег дошёл до уровня { $level }, счёт — { $score }. Новая игра его завершит.
unfinished-run-waiting = Прошлый забег дошёл до уровня { $level }, счёт — { $score }. Он сохранится, если начать новую игру.
unfinished-runs-title = Забеги не окончены
unfinished-runs = Неоконченных забегов здесь: { $runs }. Выберите, какой продолжить, а остальные подождут.
unfinished-runs-choice = Уровень { $level }, счёт { $score }
exit-leave-title = Выход из раунда
exit-loses-match = Текущий матч будет потерян.
exit-loses-run = Вы потеряете забег, дошедший до уровня { $level }.
exit-loses-stage = Вы потеряете очки этого уровня: { $points }.
exit-loses-score = Вы потеряете свои очки: { $score }.
pause-title = Пауза
pause-resume = К игре
ending-won = Пройдено!
ending-lost = Конец игры
ending-time-up = Время вышло!
ending-cut-short = Конец
ending-total = Итого
ending-record = Рекорд!
ending-place = Место { $place }, рекорд { $best }
ending-name = Имя: { $name }
ending-retry = Ещё раз
ending-watch-again = Пересмотреть
ending-next = Дальше
ending-restart-stage = Уровень заново, бесплатно
name-of-player = Ваше имя
name-is-empty = Введите имя.
name-hint = Печатайте или выбирайте буквы.
name-pad-hint = <confirm> ввести, <erase> стереть, <pause> сохранить
scores-row = Место { $place }: { $name }, { $score }
scores-rounds =
    { $rounds ->
        [0] Первое место свободно
        [one] Сыграно { $rounds } раз
        [few] Сыграно { $rounds } раза
       *[other] Сыграно { $rounds } раз
    }
scores-turns =
    { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
       *[other] { $turns } ходов
    }
scores-full-guide = прицел
scores-slowed = медл.
title-hero = Bubble Hero
title-boomshine = Son of Boomshine
title-sushi = Sushi Gone
title-dingle = Dingle Pop
title-balloon = Pop the Balloon
title-night = Ночной забег
title-matches = Вместе
