import-done = 레벨 { $count }개를 가져왔어요. { $game }의 내 레벨에 있어요.
