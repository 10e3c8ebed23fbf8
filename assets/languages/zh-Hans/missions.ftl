mission-clear = 清场
mission-score = 得分
mission-collect = 收集
mission-rescue = 营救
mission-survive = 生存
mission-boss = 首领
mission-shots = 球数
mission-steps = 步数
mission-clicks = 点击
mission-time = 时间
mission-misses = 生命
mission-stars = 星星
mission-left = 还剩{ $count }
mission-share = { $part } / { $whole }
mission-goal = 目标
mission-start-by-pointer = 点击或轻触开始
mission-start-by-keys = <fire> 开始
mission-task-clear = 清空全场
mission-task-score = 得到{ $points }分
mission-task-collect =
    { $count ->
        [1] 收集这个
       *[other] 收集这些
    }
mission-task-rescue =
    { $count ->
        [1] 救出它
       *[other] 救出它们
    }
mission-task-boss = 击败首领
mission-task-survive = 撑过{ $limit }
mission-task-within = 在{ $limit }内{ $task }
mission-so-many-shots = { $count }发
mission-so-many-steps = { $count }步
mission-so-many-clicks = { $count }次点击
mission-so-many-seconds = { $count }秒
mission-so-many-misses =
    { $count ->
        [1] { $count }条命：不能失误
       *[other] { $count }条命：每次失误扣一条
    }
mission-won = 任务完成！
mission-out-of-shots = 球用完了
mission-out-of-steps = 步数用完了
mission-out-of-clicks = 点击用完了
mission-out-of-time = 时间到了
mission-out-of-misses = 失误太多了
mission-short-of-nothing = 目标达成了，但没能赢下本局
mission-short-of-clear =
    { $count ->
        [1] 只剩{ $count }个没清掉
       *[other] 还剩{ $count }个没清掉
    }
mission-short-of-score = 还差{ $points }分
mission-short-of-collect = 还需收集
mission-short-of-rescue = 还需营救
mission-short-of-boss = 首领还剩{ $health }点血量
mission-short-of-survive = 还需再撑{ $limit }
mission-star-for-win = 过关
lucky-dip-question = 想要多难的任务？
lucky-dip-making = 正在生成任务…
lucky-dip-breezy = 轻松
lucky-dip-gentle = 简单
lucky-dip-medium = 中等
lucky-dip-hard = 困难
lucky-dip-fierce = 极难
pieces = 元素
pieces-of-level = 本关元素
pieces-new =
    { $count ->
        [1] 新元素！
       *[other] 新元素登场！
    }
pieces-next = 继续
pieces-skip = 跳过
pieces-page = 页码
pieces-page-of = 第{ $page }页，共{ $pages }页
