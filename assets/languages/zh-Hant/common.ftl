about = 關於
arcade = 遊樂場
cancel = 取消
change-keys = 更改按鍵
continue = 繼續
design = 設計
dismiss = 關閉
done = 完成
how-to-play = 玩法說明
leave = 離開
levels = 關卡
missions = 任務
new-game = 新遊戲
off = 關
on = 開
pause = 暫停
restart = 重新開始
save = 儲存
settings = 設定
start = 開始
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
key-not-set = （未設定）
keyboard-capitals = 大寫
keyboard-erase = 刪除
keyboard-space = 空白
notice-pad-ready = 手把已連線。
notice-pad-gone = 手把已斷線。
notice-screenshot = 已儲存 { $path }
notice-no-screenshot = 無法截圖：{ $cause }
notice-opening-folder = 正在開啟 { $path }
notice-no-file-manager = 沒有檔案管理員能開啟 { $path }
notice-copied = 已複製，貼給朋友吧。
notice-not-copied = 無法複製：{ $cause }
notice-state-log-stopped = 狀態紀錄已停止：{ $cause }
notice-settings-unsaved = 你的設定尚未儲存。{ $cause }
notice-profile-unsaved = 你的分數和進度尚未儲存。{ $cause }
notice-reloaded =
    { $others ->
        [0] 已重新載入 { $file }
       *[other] 已重新載入 { $file } 及另外{ $others }個檔案
    }
daily-level-name = 每日 { $date }
night-level-name = 第{ $night }夜
unnamed-player = 玩家
language-name = 繁體中文
