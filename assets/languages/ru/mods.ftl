mods-back = Назад
mods-preview = Просмотр
mods-open-folder = Открыть папку
mods-add-examples = Примеры
mods-new = Новый мод
mods-page-of = { $page }/{ $pages }
mods-none-heading = Модов пока нет
mods-none = Мод — это папка или zip с шейдерами, картинками, звуками или уровнями. Перетащите zip в это окно, добавьте примеры или создайте свой.
mods-disabled-heading = Моды выключены
mods-disabled = Игра запущена с флагом --no-mods.
mods-from-command-line = { $file }, из командной строки
mods-switch = Включить: { $name }
mods-raise = Выше
mods-lower = Ниже
mods-order = Верхние главнее
mods-list-page = Страница модов
mods-values =
    { $count ->
        [0] Опции
       *[other] Опции ({ $count })
    }
mods-problems =
    { $count ->
        [0] Проблемы
       *[other] Проблемы ({ $count })
    }
mods-tab-page = Страница вкладки
mods-version = Версия { $version }
mods-author = Автор: { $author }
mods-version-and-author = Версия { $version }, автор: { $author }
mods-unreadable = Мод не открывается. Причина — на вкладке «Проблемы».
mods-show-files = Показать файлы
mods-no-values = Здесь нечего настраивать.
mods-red-of = { $name }: красный
mods-green-of = { $name }: зелёный
mods-blue-of = { $name }: синий
mods-remove = Удалить
mods-removed = Мод «{ $name }» удалён.
mods-undo = Вернуть
mods-reset = Сброс
mods-checking = Проверка…
mods-no-problems = Все файлы в порядке.
mods-finding-error = Не работает: { $cause }
mods-finding-warning = Внимание: { $cause }
mods-no-content = В нём нет шейдеров, ресурсов и уровней.
mods-cannot-install = С флагом --no-mods моды установить нельзя.
mods-key-reminder = Моды включены. F8 отключит их на время.
mods-set-aside = Моды пока выключены. F8 вернёт их.
mods-brought-back = Моды снова включены.
mods-none-on = Включённых модов нет.
mods-crash-title = После сбоя
mods-crash-question =
    { $others ->
        [0] В прошлый раз игра закрылась со сбоем. Были включены моды: { $mods }. Оставить их выключенными?
       *[other] В прошлый раз игра закрылась со сбоем. Были включены моды: { $mods } и ещё { $others }. Оставить их выключенными?
    }
mods-crash-leave-off = Не включать
mods-crash-switch-on = Включить
