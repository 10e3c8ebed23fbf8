dates-month =
    { $month ->
        [1] de enero de
        [2] de febrero de
        [3] de marzo de
        [4] de abril de
        [5] de mayo de
        [6] de junio de
        [7] de julio de
        [8] de agosto de
        [9] de septiembre de
        [10] de octubre de
        [11] de noviembre de
       *[12] de diciembre de
    }
dates-weekday-short =
    { $weekday ->
        [1] lun
        [2] mar
        [3] mié
        [4] jue
        [5] vie
        [6] sáb
       *[7] dom
    }
