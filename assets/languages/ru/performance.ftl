overlay-fps = к/с
overlay-milliseconds = мс
overlay-max = макс
overlay-capturing = Идёт запись
overlay-how-to-capture = F4 — запись
overlay-gpu = ГП
overlay-input-lag = Лаг ввода
overlay-ticks = Такты
overlay-instances = Объекты
overlay-draw-calls = Вызовы
overlay-voices = Голоса
overlay-underruns = Сбои звука
overlay-stutters = Рывки
overlay-pacing = Ритм
overlay-processor = Время ЦП
overlay-pass-background = Фон
overlay-pass-crowds = Толпы
overlay-pass-scene = Сцена
overlay-pass-field = Поле
overlay-pass-glow = Ореол
overlay-pass-post = Пост
overlay-phase-wait = Пауза
overlay-phase-input = Ввод
overlay-phase-simulation = Симуляция
overlay-phase-draw-list = Отрисовка
overlay-phase-overlay = Оверлей
overlay-phase-upload = Загрузка
overlay-phase-submit = Отправка
overlay-phase-present = Вывод
capture-started = Идёт запись кадров. F4 — стоп.
capture-saved =
    { $frames ->
        [one] В { $path } сохранён { $frames } кадр, рядом — трассировка.
        [few] В { $path } сохранено { $frames } кадра, рядом — трассировка.
       *[other] В { $path } сохранено { $frames } кадров, рядом — трассировка.
    }
stall-never-came = До кадра или фазы из --stall дело так и не дошло.
