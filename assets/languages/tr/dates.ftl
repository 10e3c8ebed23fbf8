dates-month =
    { $month ->
        [1] Ocak
        [2] Şubat
        [3] Mart
        [4] Nisan
        [5] Mayıs
        [6] Haziran
        [7] Temmuz
        [8] Ağustos
        [9] Eylül
        [10] Ekim
        [11] Kasım
       *[12] Aralık
    }
dates-weekday-short =
    { $weekday ->
        [1] Pzt
        [2] Sal
        [3] Çar
        [4] Per
        [5] Cum
        [6] Cmt
       *[7] Paz
    }
