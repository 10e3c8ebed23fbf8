door-prizes = Ödüller
tickets-paid = Bilet +{ $tickets }
tickets-in-all = Toplam { $tickets }
tickets-for-nothing = Kazanmak için daha uzun oyna
tickets-for-playing = Oynadığın süre için
tickets-for-win = Oyun { $playing }, zafer { $winning }
tickets-for-stars = Oyun { $playing }, yeni yıldız { $stars }
tickets-for-all = Oyun { $playing }, zafer { $winning }, yeni yıldız { $stars }
booth-title = Ödüller
booth-cannons = Fırlatıcı
booth-skins = Baloncuk
booth-backdrops = Arka plan
booth-pieces = Panayır
booth-more = Diğer ödüller
booth-plain-cannon = Sade fırlatıcı
booth-plain-skin = Sade baloncuk
booth-plain-backdrop = Oyuna özgü
booth-for-cannon = { $game } için fırlatıcı
booth-for-skin = Bubble Hero ve Dingle Pop için
booth-for-backdrop = İki atış oyunu ve Sushi Gone için
booth-for-piece = Girişteki panayır için
booth-modded = Yerine bir modun görünümü var
booth-tag-owned = Senin
booth-tag-in-use = Seçili
booth-buy = { $price } bilete al
booth-short = { $tickets } daha kazan
booth-wear = Kullan
booth-worn = Seçili
booth-standing = Girişte duruyor
booth-yours = Artık senin!
prize-name =
    { $id ->
        [seaside-rock] Çubuk Şeker
        [rocket] Ay Roketi
        [frost] Buz Kristali
        [kraken] Kraken
        [dragon] Yeşim Ejder
        [carrot] Ödüllü Havuç
        [cornet] Dondurma Külahı
        [beehive] Bal Kovanı
        [tin-robot] Teneke Robot
        [castle] Kumdan Kale
        [humbugs] Akide Şekeri
        [buttons] Düğmeler
        [wool] Yün Yumakları
        [buns] Tatlı Çörek
        [blossoms] Çiçekler
        [lanterns] Kâğıt Fenerler
        [jewels] Mücevherler
        [sunset] Gün Batımı
        [reef] Mercan Resifi
        [sweetland] Şeker Vadisi
        [blossom-moon] Bahar Mehtabı
        [toadstools] Işıltılı Orman
        [city] Neon Liman
        [planets] Halkalı Gezegen
        [balloon-cart] Balon Arabası
        [kite] Balık Uçurtma
        [sea-lion] Jonglör Fok
        [windmill] Rüzgârgülü
        [hot-air] Gezi Balonu
        [swingboat] Gondol
        [airship] Zeplin
        [gallopers] Atlıkarınca
        [fireworks] Havai Fişek
        [star-wheel] Yıldız Dolap
       *[other] { $id }
    }
