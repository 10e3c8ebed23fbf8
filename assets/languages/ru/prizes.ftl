door-prizes = Призы
tickets-paid = Билеты +{ $tickets }
tickets-in-all = У вас: { $tickets }
tickets-for-nothing = Играйте дольше, чтобы их получить
tickets-for-playing = За время в игре
tickets-for-win = За игру { $playing }, за победу { $winning }
tickets-for-stars = За игру { $playing }, за новые звёзды { $stars }
tickets-for-all = Игра { $playing }, победа { $winning }, новые звёзды { $stars }
booth-title = Призы
booth-cannons = Пушки
booth-skins = Пузыри
booth-backdrops = Фоны
booth-pieces = Ярмарка
booth-more = Ещё призы
booth-plain-cannon = Обычная пушка
booth-plain-skin = Обычные пузыри
booth-plain-backdrop = У каждой игры свой
booth-for-cannon = Пушка для { $game }
booth-for-skin = Для Bubble Hero и Dingle Pop
booth-for-backdrop = Для обеих стрелялок и Sushi Gone
booth-for-piece = Для ярмарки у входа
booth-modded = Сейчас показан вид из мода
booth-tag-owned = Ваше
booth-tag-in-use = Выбрано
booth-buy = Купить за { $price }
booth-short = Нужно ещё { $tickets }
booth-wear = Выбрать
booth-worn = Выбрано
booth-standing = Уже у входа
booth-yours = Приз ваш!
prize-name =
    { $id ->
        [seaside-rock] Леденец
        [rocket] Лунная ракета
        [frost] Ледяной кристалл
        [kraken] Кракен
        [dragon] Дракон из нефрита
        [carrot] Чудо-морковь
        [cornet] Рожок мороженого
        [beehive] Медовый улей
        [tin-robot] Робот из жести
        [castle] Замок из песка
        [humbugs] Карамельки
        [buttons] Пуговицы
        [wool] Клубки шерсти
        [buns] Плюшки
        [blossoms] Цветы
        [lanterns] Бумажные фонарики
        [jewels] Самоцветы
        [sunset] Закат и пальмы
        [reef] Коралловый риф
        [sweetland] Сладкая долина
        [blossom-moon] Луна и сакура
        [toadstools] Мерцающий лес
        [city] Неоновая гавань
        [planets] Кольца планеты
        [balloon-cart] Тележка шаров
        [kite] Змей-рыбка
        [sea-lion] Морской лев-жонглёр
        [windmill] Мельница
        [hot-air] Воздушный шар
        [swingboat] Лодочка
        [airship] Дирижабль
        [gallopers] Лошадки
        [fireworks] Фейерверк
        [star-wheel] Колесо звёзд
       *[other] { $id }
    }
