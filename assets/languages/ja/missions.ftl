mission-clear = 全消し
mission-score = スコア
mission-collect = 集める
mission-rescue = 救出
mission-survive = 耐える
mission-boss = ボス
mission-shots = 弾数
mission-steps = 手数
mission-clicks = クリック
mission-time = 時間
mission-misses = ライフ
mission-stars = 星
mission-left = 残り{ $count }
mission-share = { $part } / { $whole }
mission-goal = 目標
mission-start-by-pointer = クリックかタップで開始
mission-start-by-keys = <fire> で開始
mission-task-clear = 全部消そう
mission-task-score = { $points }点取ろう
mission-task-collect =
    { $count ->
       *[other] 集めよう
    }
mission-task-rescue =
    { $count ->
       *[other] 助け出そう
    }
mission-task-boss = ボスを倒そう
mission-task-survive = { $limit }の間、耐え抜こう
mission-task-within = { $limit }以内に{ $task }
mission-so-many-shots = { $count }発
mission-so-many-steps = { $count }手
mission-so-many-clicks = { $count }クリック
mission-so-many-seconds = { $count }秒
mission-so-many-misses =
    { $count ->
        [1] ライフ{ $count }：ミスは禁物
       *[other] ライフ{ $count }：ミスで1減る
    }
mission-won = ミッション達成！
mission-out-of-shots = 弾切れ
mission-out-of-steps = 手数切れ
mission-out-of-clicks = クリック切れ
mission-out-of-time = 時間切れ
mission-out-of-misses = ライフ切れ
mission-short-of-nothing = 目標には届いたけれど、クリアならず
mission-short-of-clear = 全消しまであと{ $count }個
mission-short-of-score = 目標まであと{ $points }点
mission-short-of-collect = 足りないもの
mission-short-of-rescue = 救出できず
mission-short-of-boss = ボスの体力は残り{ $health }
mission-short-of-survive = クリアまであと{ $limit }
mission-star-for-win = クリア
lucky-dip-question = ミッションの難しさは？
lucky-dip-making = ミッションを作成中…
lucky-dip-breezy = らくらく
lucky-dip-gentle = やさしい
lucky-dip-medium = ふつう
lucky-dip-hard = 難しい
lucky-dip-fierce = 激ムズ
pieces = しかけ
pieces-of-level = このステージのしかけ
pieces-new =
    { $count ->
       *[other] 新しいしかけ！
    }
pieces-next = 次へ
pieces-skip = とばす
pieces-page = ページ
pieces-page-of = { $page } / { $pages }ページ
