theatre-title = Tekrarlar
theatre-back = Geri
theatre-folder = Klasör
theatre-recent = En yeni
theatre-best = En iyi
theatre-kept = Saklanan
theatre-recent-empty = Oynadığın her tur buraya kaydedilir.
theatre-best-empty = Her bölümdeki en iyi turun burada olacak.
theatre-kept-empty = Bir tekrarı izlerken sakla, burada kalsın.
theatre-drop-hint = İzlemek için arkadaşının tekrarını bu pencereye bırak.
theatre-recent-hint =
    { $rounds ->
        [one] Son tur burada kalır.
       *[other] Son { $rounds } tur burada kalır.
    }
theatre-best-hint = Diğerleri bölümlerin ilk on listesinde.
theatre-kept-pointer-hint = Silmek için üstüne basılı tut.
theatre-kept-keys-hint = <erase> siler.
theatre-page = Sayfa
theatre-page-of = { $page } / { $pages }
theatre-row = İzle: { $game }, { $level }, skor { $score }
theatre-row-unplayable = { $file }, oynatılamıyor
theatre-unplayable = Oynatılamıyor: { $cause }
theatre-missing = Tekrar yok
theatre-length = süre { $time }
theatre-unfinished = yarım
theatre-won = zafer
theatre-lost = yenilgi
theatre-delete-title = Tekrarı sil
theatre-delete-question = Bu “{ $name }” tekrarı silinsin mi? Dosyası geri gelmez.
theatre-delete = Sil
theatre-timeline = Zaman çubuğu
theatre-position = { $position } / { $length }
theatre-play = Oynat
theatre-step = Adım ileri
theatre-step-back = Adım geri
theatre-slower = Yavaşlat
theatre-faster = Hızlandır
theatre-speed =
    { $percent ->
        [25] ¼×
        [50] ½×
       *[100] 1×
        [200] 2×
        [400] 4×
        [800] 8×
    }
theatre-keep = Sakla
theatre-is-kept = Saklandı
theatre-race = Yarış
theatre-take-over = Devral
theatre-checking = İnceleniyor, %{ $percent }
theatre-unverified = Doğrulanamadı
theatre-standard = Doğrulandı, standart
theatre-not-standard = Doğrulandı, standart dışı
theatre-unverified-notice = Bu tekrar doğrulanamadı: { $cause }.
theatre-not-standard-notice = Bu tekrar standart değil: { $reason }.
