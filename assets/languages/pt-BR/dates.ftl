dates-month =
    { $month ->
        [1] de janeiro de
        [2] de fevereiro de
        [3] de março de
        [4] de abril de
        [5] de maio de
        [6] de junho de
        [7] de julho de
        [8] de agosto de
        [9] de setembro de
        [10] de outubro de
        [11] de novembro de
       *[12] de dezembro de
    }
dates-weekday-short =
    { $weekday ->
        [1] seg
        [2] ter
        [3] qua
        [4] qui
        [5] sex
        [6] sáb
       *[7] dom
    }
