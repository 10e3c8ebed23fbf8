daily-title = 每日挑戰
daily-date = { $date }：人人都玩這五局
daily-streak =
    { $days ->
        [0] 開始打卡吧
        [1] { $days }天
       *[other] 連續{ $days }天
    }
daily-time-to-next = { $hours }小時{ $minutes }分後更新
daily-time-left = 請在{ $hours }小時{ $minutes }分內完成任一局
daily-making = 印製中…
daily-new = 未挑戰
daily-try-again = 再試一次
daily-best = 最高
daily-play = 玩今天的 { $game }
daily-back = 返回
daily-bronze = 銅牌
daily-silver = 銀牌
daily-gold = 金牌
daily-result = 今日成績
daily-points = { $points } / { $most }
daily-copy = 複製
daily-copy-result = 複製今日成績
daily-line =
    { $days ->
        [1] Popcade { $date } { $medals } { $points }
       *[other] Popcade { $date } { $medals } { $points }，連續{ $days }天
    }
