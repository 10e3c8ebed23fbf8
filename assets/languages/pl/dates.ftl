dates-month =
    { $month ->
        [1] stycznia
        [2] lutego
        [3] marca
        [4] kwietnia
        [5] maja
        [6] czerwca
        [7] lipca
        [8] sierpnia
        [9] września
        [10] października
        [11] listopada
       *[12] grudnia
    }
dates-weekday-short =
    { $weekday ->
        [1] pon
        [2] wt
        [3] śr
        [4] czw
        [5] pt
        [6] sob
       *[7] nd
    }
