import-done = { $count } bölüm içe aktarıldı. { $game } oyununda, kendi bölümlerinin arasında.
