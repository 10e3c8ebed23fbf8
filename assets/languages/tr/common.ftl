about = Bilgi
arcade = Salon
cancel = Vazgeç
change-keys = Tuşları ayarla
continue = Devam
design = Tasarla
dismiss = Kapat
done = Tamam
how-to-play = Nasıl oynanır
leave = Ayrıl
levels = Bölümler
missions = Görevler
new-game = Yeni oyun
off = Kapalı
on = Açık
pause = Mola
restart = Baştan
save = Kaydet
settings = Ayarlar
start = Başla
top-ten = İlk on
best-score = Rekor { $score }
percent = %{ $percent }
times = × { $count }
list-of-notes = { $first } · { $second }
date = { $day } { $month } { $year }
month-short =
    { $month ->
        [1] Oca
        [2] Şub
        [3] Mar
        [4] Nis
        [5] May
        [6] Haz
        [7] Tem
        [8] Ağu
        [9] Eyl
        [10] Eki
        [11] Kas
       *[12] Ara
    }
key-not-set = (atanmadı)
keyboard-capitals = Büyük harf
keyboard-erase = Sil
keyboard-space = Boşluk
notice-pad-ready = Oyun kolu hazır.
notice-pad-gone = Oyun kolu çıkarıldı.
notice-screenshot = Kaydedildi: { $path }
notice-no-screenshot = Ekran görüntüsü alınamadı: { $cause }
notice-opening-folder = Açılıyor: { $path }
notice-no-file-manager = Hiçbir dosya yöneticisi açamadı: { $path }
notice-copied = Kopyalandı. Arkadaşına gönder.
notice-not-copied = Kopyalanamadı: { $cause }
notice-state-log-stopped = Durum günlüğü durdu: { $cause }
notice-settings-unsaved = Ayarların henüz kaydedilmedi. { $cause }
notice-profile-unsaved = Skorların ve ilerlemen henüz kaydedilmedi. { $cause }
notice-reloaded =
    { $others ->
        [0] { $file } yeniden yüklendi
       *[other] { $file } ve { $others } dosya daha yeniden yüklendi
    }
daily-level-name = Günlük { $date }
night-level-name = Gece { $night }
unnamed-player = Oyuncu
language-name = Türkçe
