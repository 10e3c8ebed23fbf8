mission-clear = 清場
mission-score = 得分
mission-collect = 收集
mission-rescue = 營救
mission-survive = 生存
mission-boss = 頭目
mission-shots = 球數
mission-steps = 步數
mission-clicks = 點擊
mission-time = 時間
mission-misses = 生命
mission-stars = 星星
mission-left = 還剩{ $count }
mission-share = { $part } / { $whole }
mission-goal = 目標
mission-start-by-pointer = 點擊或輕點開始
mission-start-by-keys = <fire> 開始
mission-task-clear = 清空全場
mission-task-score = 得到{ $points }分
mission-task-collect =
    { $count ->
        [1] 收集這個
       *[other] 收集這些
    }
mission-task-rescue =
    { $count ->
        [1] 救出它
       *[other] 救出它們
    }
mission-task-boss = 擊敗頭目
mission-task-survive = 撐過{ $limit }
mission-task-within = 在{ $limit }內{ $task }
mission-so-many-shots = { $count }發
mission-so-many-steps = { $count }步
mission-so-many-clicks = { $count }次點擊
mission-so-many-seconds = { $count }秒
mission-so-many-misses =
    { $count ->
        [1] { $count }條命：不能失誤
       *[other] { $count }條命：每次失誤扣一條
    }
mission-won = 任務完成！
mission-out-of-shots = 球用完了
mission-out-of-steps = 步數用完了
mission-out-of-clicks = 點擊用完了
mission-out-of-time = 時間到了
mission-out-of-misses = 失誤太多了
mission-short-of-nothing = 目標達成了，但沒能贏下本局
mission-short-of-clear =
    { $count ->
        [1] 只剩{ $count }個沒清掉
       *[other] 還剩{ $count }個沒清掉
    }
mission-short-of-score = 還差{ $points }分
mission-short-of-collect = 還需收集
mission-short-of-rescue = 還需營救
mission-short-of-boss = 頭目還剩{ $health }點血量
mission-short-of-survive = 還需再撐{ $limit }
mission-star-for-win = 過關
lucky-dip-question = 想要多難的任務？
lucky-dip-making = 正在產生任務…
lucky-dip-breezy = 輕鬆
lucky-dip-gentle = 簡單
lucky-dip-medium = 中等
lucky-dip-hard = 困難
lucky-dip-fierce = 極難
pieces = 元素
pieces-of-level = 本關元素
pieces-new =
    { $count ->
        [1] 新元素！
       *[other] 新元素登場！
    }
pieces-next = 繼續
pieces-skip = 跳過
pieces-page = 頁碼
pieces-page-of = 第{ $page }頁，共{ $pages }頁
