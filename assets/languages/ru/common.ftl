about = Инфо
arcade = Игротека
cancel = Отмена
change-keys = Клавиши
continue = Продолжить
design = Редактор
dismiss = Скрыть
done = Готово
how-to-play = Как играть
leave = Выйти
levels = Уровни
missions = Миссии
new-game = Новая игра
off = Выкл
on = Вкл
pause = Пауза
restart = Заново
save = Сохранить
settings = Настройки
start = Начать
top-ten = Топ-10
best-score = Рекорд { $score }
percent = { $percent }%
times = × { $count }
list-of-notes = { $first } · { $second }
date = { $day } { $month } { $year }
month-short =
    { $month ->
        [1] янв.
        [2] фев.
        [3] мар.
        [4] апр.
        [5] мая
        [6] июня
        [7] июля
        [8] авг.
        [9] сен.
        [10] окт.
        [11] нояб.
       *[12] дек.
    }
key-not-set = (не задано)
keyboard-capitals = Заглавные
keyboard-erase = Стереть
keyboard-space = Пробел
notice-pad-ready = Геймпад готов.
notice-pad-gone = Геймпад отключён.
notice-screenshot = Сохранено: { $path }
notice-no-screenshot = Не удалось сделать снимок: { $cause }
notice-opening-folder = Открываем { $path }
notice-no-file-manager = Не удалось открыть папку { $path }
notice-copied = Скопировано. Отправьте другу.
notice-not-copied = Не удалось скопировать: { $cause }
notice-state-log-stopped = Журнал состояния остановлен: { $cause }
notice-settings-unsaved = Настройки пока не сохранены. { $cause }
notice-profile-unsaved = Рекорды и прогресс пока не сохранены. { $cause }
notice-reloaded =
    { $others ->
        [0] Обновлено: { $file }
       *[other] Обновлено: { $file } и ещё { $others }
    }
daily-level-name = День { $date }
night-level-name = Ночь { $night }
unnamed-player = Игрок
language-name = Русский
