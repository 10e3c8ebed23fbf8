theatre-title = Повторы
theatre-back = Назад
theatre-folder = Папка
theatre-recent = Недавние
theatre-best = Лучшие
theatre-kept = Архив
theatre-recent-empty = Сюда записывается каждый ваш раунд.
theatre-best-empty = Здесь будет ваш лучший раунд на каждом уровне.
theatre-kept-empty = Отправьте повтор в архив при просмотре, и он останется здесь.
theatre-drop-hint = Перетащите в это окно повтор друга, чтобы посмотреть.
theatre-recent-hint =
    { $rounds ->
        [1] Здесь хранится последний раунд.
        [one] Здесь хранится { $rounds } последний раунд.
        [few] Здесь хранятся { $rounds } последних раунда.
       *[other] Здесь хранятся { $rounds } последних раундов.
    }
theatre-best-hint = Остальные — в топ-10 каждого уровня.
theatre-kept-pointer-hint = Зажмите повтор, чтобы удалить его.
theatre-kept-keys-hint = <erase> удаляет повтор.
theatre-page = Страница
theatre-page-of = { $page } из { $pages }
theatre-row = Смотреть: { $game }, { $level }, счёт { $score }
theatre-row-unplayable = { $file }: не воспроизводится
theatre-unplayable = Не воспроизводится: { $cause }
theatre-missing = Повтор не найден
theatre-length = длится { $time }
theatre-unfinished = не окончен
theatre-won = победа
theatre-lost = проигрыш
theatre-delete-title = Удалить повтор
theatre-delete-question = Удалить этот повтор уровня «{ $name }»? Файл исчезнет навсегда.
theatre-delete = Удалить
theatre-timeline = Шкала времени
theatre-position = { $position } / { $length }
theatre-play = Пуск
theatre-step = Шаг вперёд
theatre-step-back = Шаг назад
theatre-slower = Медленнее
theatre-faster = Быстрее
theatre-speed =
    { $percent ->
        [25] ¼×
        [50] ½×
       *[100] 1×
        [200] 2×
        [400] 4×
        [800] 8×
    }
theatre-keep = В архив
theatre-is-kept = В архиве
theatre-race = Гонка
theatre-take-over = Перехватить
theatre-checking = Проверка, { $percent }%
theatre-unverified = Не прошёл проверку
theatre-standard = Проверен, стандартный
theatre-not-standard = Проверен, нестандартный
theatre-unverified-notice = Повтор не прошёл проверку: { $cause }.
theatre-not-standard-notice = Повтор нестандартный: { $reason }.
