about = 关于
arcade = 游乐厅
cancel = 取消
change-keys = 更改按键
continue = 继续
design = 设计
dismiss = 关闭
done = 完成
how-to-play = 玩法说明
leave = 离开
levels = 关卡
missions = 任务
new-game = 新游戏
off = 关
on = 开
pause = 暂停
restart = 重新开始
save = 保存
settings = 设置
start = 开始
top-ten = 排行榜
best-score = 最高 { $score }
percent = { $percent }%
times = × { $count }
list-of-notes = { $first } · { $second }
date = { $year }年{ $month }{ $day }日
month-short =
    { $month ->
        [1] 1月
        [2] 2月
        [3] 3月
        [4] 4月
        [5] 5月
        [6] 6月
        [7] 7月
        [8] 8月
        [9] 9月
        [10] 10月
        [11] 11月
       *[12] 12月
    }
key-not-set = （未设置）
keyboard-capitals = 大写
keyboard-erase = 删除
keyboard-space = 空格
notice-pad-ready = 手柄已连接。
notice-pad-gone = 手柄已断开。
notice-screenshot = 已保存 { $path }
notice-no-screenshot = 无法截图：{ $cause }
notice-opening-folder = 正在打开 { $path }
notice-no-file-manager = 没有文件管理器能打开 { $path }
notice-copied = 已复制，粘贴给朋友吧。
notice-not-copied = 无法复制：{ $cause }
notice-state-log-stopped = 状态日志已停止：{ $cause }
notice-settings-unsaved = 你的设置尚未保存。{ $cause }
notice-profile-unsaved = 你的分数和进度尚未保存。{ $cause }
notice-reloaded =
    { $others ->
        [0] 已重新加载 { $file }
       *[other] 已重新加载 { $file } 及另外{ $others }个文件
    }
daily-level-name = 每日 { $date }
night-level-name = 第{ $night }夜
unnamed-player = 玩家
language-name = 简体中文
