door-pier = İskele
door-pier-invitation = Panayırı yine aydınlat
door-pier-progress = { $stalls } ışıklı tezgâh, { $stars } yıldız
map-level = { $number }. { $name }
map-stars =
    { $stars ->
        [0] Kazanılmadı
       *[other] { $stars } yıldız
    }
map-locked = Kilitli
map-stars-earned = Yıldız
map-stretch = Etap { $number } / { $count }
map-earlier = Önceki etap
map-later = Sonraki etap
map-stars-lacking = { $stars } yıldız daha gerek
map-stretch-locked = Bu etabı açmak için { $stars } yıldız daha kazan.
map-level-locked = Önceki iki bölümden birini kazan.
map-level-broken = Bu bölüm okunamıyor. Yol onu atlıyor.
story = Hikâye
story-turn = İleri
story-skip = Geç
packs-title = Paketler
packs-more = Diğer
packs-advice = Bir mod, kendi haritası olan bir paket ekleyebilir. Aynı setteki bölümler de burada listelenir.
pack-open = Harita
pack-levels-won = { $won } / { $count } kazanıldı
pack-levels-of-game-won = { $game }: { $won } / { $count } kazanıldı
