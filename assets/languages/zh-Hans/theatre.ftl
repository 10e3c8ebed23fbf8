theatre-title = 回放
theatre-back = 返回
theatre-folder = 文件夹
theatre-recent = 最近
theatre-best = 最佳
theatre-kept = 收藏
theatre-recent-empty = 你玩的每一局都会记录在这里。
theatre-best-empty = 你每关的最佳一局会出现在这里。
theatre-kept-empty = 观看时收藏回放，它就会留在这里。
theatre-drop-hint = 把朋友的回放拖进窗口即可观看。
theatre-recent-hint = 这里保留最近{ $rounds }局。
theatre-best-hint = 各关的排行榜里还有更多。
theatre-kept-pointer-hint = 长按可删除。
theatre-kept-keys-hint = 按 <erase> 删除。
theatre-page = 页码
theatre-page-of = { $page } / { $pages }
theatre-row = 观看 { $game }，{ $level }，得分{ $score }
theatre-row-unplayable = { $file }，无法播放
theatre-unplayable = 无法播放：{ $cause }
theatre-missing = 找不到回放
theatre-length = 时长 { $time }
theatre-unfinished = 未完成
theatre-won = 胜利
theatre-lost = 失败
theatre-delete-title = 删除回放
theatre-delete-question = 要删除“{ $name }”的这段回放吗？文件将永久删除。
theatre-delete = 删除
theatre-timeline = 时间轴
theatre-position = { $position } / { $length }
theatre-play = 播放
theatre-step = 前进一步
theatre-step-back = 后退一步
theatre-slower = 减速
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
theatre-race = 比拼
theatre-take-over = 接手
theatre-checking = 验证中，{ $percent }%
theatre-unverified = 未通过验证
theatre-standard = 已验证，标准
theatre-not-standard = 已验证，非标准
theatre-unverified-notice = 此回放未通过验证：{ $cause }。
theatre-not-standard-notice = 此回放不符合标准：{ $reason }。
