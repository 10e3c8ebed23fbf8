mods-back = Geri
mods-preview = Önizleme
mods-open-folder = Klasörü aç
mods-add-examples = Örnek ekle
mods-new = Yeni mod
mods-page-of = { $page }/{ $pages }
mods-none-heading = Henüz mod yok
mods-none = Mod; gölgelendirici, resim, ses veya bölüm içeren bir klasör ya da zip’tir. Bu pencereye bir zip bırak, örnekleri ekle veya kendi modunu yap.
mods-disabled-heading = Modlar kapalı
mods-disabled = Popcade --no-mods ile başlatıldı.
mods-from-command-line = { $file }, komut satırından
mods-switch = Kullan: { $name }
mods-raise = Yukarı
mods-lower = Aşağı
mods-order = Üstteki mod geçerli
mods-list-page = Mod sayfası
mods-values =
    { $count ->
        [0] Ayarla
       *[other] Ayarla ({ $count })
    }
mods-problems =
    { $count ->
        [0] Sorunlar
       *[other] Sorunlar ({ $count })
    }
mods-tab-page = Bu sekmenin sayfası
mods-version = Sürüm { $version }
mods-author = Yapan: { $author }
mods-version-and-author = Sürüm { $version }, yapan: { $author }
mods-unreadable = Bu mod açılamıyor. Nedeni Sorunlar sekmesinde.
mods-show-files = Dosyaları göster
mods-no-values = Ayarlanacak bir şeyi yok.
mods-red-of = { $name }: kırmızı
mods-green-of = { $name }: yeşil
mods-blue-of = { $name }: mavi
mods-remove = Kaldır
mods-removed = { $name } kaldırıldı.
mods-undo = Geri al
mods-reset = Sıfırla
mods-checking = İnceleniyor…
mods-no-problems = Bütün dosyalar düzgün.
mods-finding-error = Kullanılamıyor: { $cause }
mods-finding-warning = Uyarı: { $cause }
mods-no-content = Gölgelendirici, varlık veya bölüm içermiyor.
mods-cannot-install = --no-mods verilmişken mod kurulamaz.
mods-key-reminder = Modlar açık. F8 onları askıya alır.
mods-set-aside = Modlar şimdilik kapalı. F8 geri getirir.
mods-brought-back = Modlar yine açık.
mods-none-on = Açık mod yok.
mods-crash-title = Çökme sonrası
mods-crash-question =
    { $others ->
        [0] Popcade geçen sefer düzgün kapanmadı. Açık modlar: { $mods }. Kapalı kalsınlar mı?
       *[other] Popcade geçen sefer düzgün kapanmadı. Açık modlar: { $mods } ve { $others } tane daha. Kapalı kalsınlar mı?
    }
mods-crash-leave-off = Kapalı kalsın
mods-crash-switch-on = Modları aç
