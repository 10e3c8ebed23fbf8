daily-title = Günün turu
daily-date = { $date }: herkese aynı beş tur
daily-streak =
    { $days ->
        [0] Seri başlat
        [one] { $days } gün
       *[other] { $days } gün üst üste
    }
daily-time-to-next = Yeni turlara { $hours } sa { $minutes } dk
daily-time-left = { $hours } sa { $minutes } dk içinde birini bitir
daily-making = Basılıyor…
daily-new = Yeni
daily-try-again = Yine dene
daily-best = Rekor
daily-play = Günün turunu oyna: { $game }
daily-back = Geri
daily-bronze = Bronz
daily-silver = Gümüş
daily-gold = Altın
daily-result = Günün sonucu
daily-points = { $points } / { $most }
daily-copy = Kopyala
daily-copy-result = Günün sonucunu kopyala
daily-line =
    { $days ->
        [one] Popcade { $date } { $medals } { $points }
       *[other] Popcade { $date } { $medals } { $points }, { $days } gün üst üste
    }
