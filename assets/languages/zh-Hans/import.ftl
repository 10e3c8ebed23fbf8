import-done = 已导入{ $count }个关卡，可在 { $game } 的自制关卡中找到。
