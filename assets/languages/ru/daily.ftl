daily-title = Раунд дня
daily-date = { $date }: раунды одни на всех
daily-streak =
    { $days ->
        [0] Начните серию
        [1] { $days } день
        [one] { $days } день подряд
        [few] { $days } дня подряд
       *[other] { $days } дней подряд
    }
daily-time-to-next = Новые через { $hours } ч { $minutes } мин
daily-time-left = Сыграйте любой за { $hours } ч { $minutes } мин
daily-making = Печатаем…
daily-new = Новый
daily-try-again = Ещё раз
daily-best = Рекорд
daily-play = Сыграть раунд дня в { $game }
daily-back = Назад
daily-bronze = Бронза
daily-silver = Серебро
daily-gold = Золото
daily-result = Итог дня
daily-points = { $points } / { $most }
daily-copy = В буфер
daily-copy-result = Скопировать итог дня
daily-line =
    { $days ->
        [1] Popcade { $date } { $medals } { $points }
        [one] Popcade { $date } { $medals } { $points }, { $days } день подряд
        [few] Popcade { $date } { $medals } { $points }, { $days } дня подряд
       *[other] Popcade { $date } { $medals } { $points }, { $days } дней подряд
    }
