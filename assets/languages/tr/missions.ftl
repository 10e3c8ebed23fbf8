mission-clear = Temizle
mission-score = Skor
mission-collect = Topla
mission-rescue = Kurtar
mission-survive = Dayan
mission-boss = Boss
mission-shots = Atış
mission-steps = Hamle
mission-clicks = Tık
mission-time = Süre
mission-misses = Can
mission-stars = Yıldız
mission-left = { $count } kaldı
mission-share = { $part } / { $whole }
mission-goal = Hedef
mission-start-by-pointer = Başlamak için tıkla/dokun
mission-start-by-keys = <fire> ile başla
mission-task-clear = Alanı temizle
mission-task-score = { $points } puan topla
mission-task-collect =
    { $count ->
        [one] Bunu topla
       *[other] Bunları topla
    }
mission-task-rescue =
    { $count ->
        [one] Bunu kurtar
       *[other] Bunları kurtar
    }
mission-task-boss = Boss’u yen
mission-task-survive = { $limit } boyunca dayan
mission-task-within = { $task } ({ $limit })
mission-so-many-shots = { $count } atış
mission-so-many-steps = { $count } hamle
mission-so-many-clicks = { $count } tık
mission-so-many-seconds = { $count } saniye
mission-so-many-misses =
    { $count ->
        [one] { $count } can: sakın ıskalama
       *[other] { $count } can: her ıska birini götürür
    }
mission-won = Görev tamam!
mission-out-of-shots = Atış bitti
mission-out-of-steps = Hamle bitti
mission-out-of-clicks = Tık bitti
mission-out-of-time = Süre bitti
mission-out-of-misses = Çok fazla ıska
mission-short-of-nothing = Hedefe ulaştın ama tur kazanılmadı
mission-short-of-clear =
    { $count ->
        [one] Yalnızca { $count } tane kalmıştı
       *[other] Temizlenecek { $count } tane kaldı
    }
mission-short-of-score = { $points } puan daha gerekiyordu
mission-short-of-collect = Toplanmayanlar
mission-short-of-rescue = Kurtarılmayanlar
mission-short-of-boss = Boss’un { $health } canı kaldı
mission-short-of-survive = { $limit } daha dayanmalıydın
mission-star-for-win = Zafer
lucky-dip-question = Görevin ne kadar zor olsun?
lucky-dip-making = Görevin hazırlanıyor…
lucky-dip-breezy = Çerez
lucky-dip-gentle = Kolay
lucky-dip-medium = Orta
lucky-dip-hard = Zor
lucky-dip-fierce = Çetin
pieces = Parçalar
pieces-of-level = Bu bölümün parçaları
pieces-new =
    { $count ->
        [one] Yeni bir parça!
       *[other] Yeni parçalar!
    }
pieces-next = İleri
pieces-skip = Geç
pieces-page = Sayfa
pieces-page-of = Sayfa { $page } / { $pages }
