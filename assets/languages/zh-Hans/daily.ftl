daily-title = 每日挑战
daily-date = { $date }：人人都玩这五局
daily-streak =
    { $days ->
        [0] 开始打卡吧
        [1] { $days }天
       *[other] 连续{ $days }天
    }
daily-time-to-next = { $hours }小时{ $minutes }分后更新
daily-time-left = 请在{ $hours }小时{ $minutes }分内完成任意一局
daily-making = 出票中…
daily-new = 未挑战
daily-try-again = 再试一次
daily-best = 最高
daily-play = 玩今天的 { $game }
daily-back = 返回
daily-bronze = 铜牌
daily-silver = 银牌
daily-gold = 金牌
daily-result = 今日成绩
daily-points = { $points } / { $most }
daily-copy = 复制
daily-copy-result = 复制今日成绩
daily-line =
    { $days ->
        [1] Popcade { $date } { $medals } { $points }
       *[other] Popcade { $date } { $medals } { $points }，连续{ $days }天
    }
