theatre-title = 重播
theatre-back = 返回
theatre-folder = 資料夾
theatre-recent = 最近
theatre-best = 最佳
theatre-kept = 收藏
theatre-recent-empty = 你玩的每一局都會記錄在這裡。
theatre-best-empty = 你每關的最佳一局會出現在這裡。
theatre-kept-empty = 觀看時收藏重播，它就會留在這裡。
theatre-drop-hint = 把朋友的重播拖進視窗即可觀看。
theatre-recent-hint = 這裡保留最近{ $rounds }局。
theatre-best-hint = 各關的排行榜裡還有更多。
theatre-kept-pointer-hint = 長按可刪除。
theatre-kept-keys-hint = 按 <erase> 刪除。
theatre-page = 頁碼
theatre-page-of = { $page } / { $pages }
theatre-row = 觀看 { $game }，{ $level }，得分{ $score }
theatre-row-unplayable = { $file }，無法播放
theatre-unplayable = 無法播放：{ $cause }
theatre-missing = 找不到重播
theatre-length = 長度 { $time }
theatre-unfinished = 未完成
theatre-won = 勝利
theatre-lost = 失敗
theatre-delete-title = 刪除重播
theatre-delete-question = 要刪除「{ $name }」的這段重播嗎？檔案將永久刪除。
theatre-delete = 刪除
theatre-timeline = 時間軸
theatre-position = { $position } / { $length }
theatre-play = 播放
theatre-step = 前進一步
theatre-step-back = 後退一步
theatre-slower = 減速
theatre-faster = 加速
theatre-speed =
    { $percent ->
        [25] ¼×
        [50] ½×
       *[100] 1×
        [200] 2×
        [400] 4×
        [800] 8×
    }
theatre-keep = 收藏
theatre-is-kept = 已收藏
theatre-race = 較量
theatre-take-over = 接手
theatre-checking = 驗證中，{ $percent }%
theatre-unverified = 未通過驗證
theatre-standard = 已驗證，標準
theatre-not-standard = 已驗證，非標準
theatre-unverified-notice = 此重播未通過驗證：{ $cause }。
theatre-not-standard-notice = 此重播不符合標準：{ $reason }。
