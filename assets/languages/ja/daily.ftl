daily-title = デイリー
daily-date = { $date }：みんな共通の5ラウンド
daily-streak =
    { $days ->
        [0] 連続記録に挑戦
        [1] { $days }日目
       *[other] { $days }日連続
    }
daily-time-to-next = 更新まで{ $hours }時間{ $minutes }分
daily-time-left = あと{ $hours }時間{ $minutes }分以内に1つ遊ぼう
daily-making = 印刷中…
daily-new = NEW
daily-try-again = もう一度
daily-best = ベスト
daily-play = 今日の{ $game }を遊ぶ
daily-back = 戻る
daily-bronze = 銅
daily-silver = 銀
daily-gold = 金
daily-result = 今日の成績
daily-points = { $points } / { $most }
daily-copy = コピー
daily-copy-result = 今日の成績をコピー
daily-line =
    { $days ->
        [1] Popcade { $date } { $medals } { $points }
       *[other] Popcade { $date } { $medals } { $points }、{ $days }日連続
    }
