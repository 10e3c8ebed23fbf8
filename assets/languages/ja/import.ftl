import-done = { $count }ステージを取り込みました。{ $game }の自作ステージにあります。
