import-done = 已匯入{ $count }個關卡，可在 { $game } 的自製關卡中找到。
