daily-title = 일일 라운드
daily-date = { $date }: 모두에게 똑같은 다섯 판
daily-streak =
    { $days ->
        [0] 연속 기록 시작
        [1] { $days }일째
       *[other] { $days }일 연속
    }
daily-time-to-next = 새 라운드까지 { $hours }시간 { $minutes }분
daily-time-left = { $hours }시간 { $minutes }분 안에 하나를 마치세요
daily-making = 인쇄 중…
daily-new = 신규
daily-try-again = 재도전
daily-best = 최고
daily-play = 오늘의 { $game } 플레이
daily-back = 뒤로
daily-bronze = 동메달
daily-silver = 은메달
daily-gold = 금메달
daily-result = 오늘의 성적
daily-points = { $points } / { $most }
daily-copy = 복사
daily-copy-result = 오늘의 성적 복사
daily-line =
    { $days ->
        [1] Popcade { $date } { $medals } { $points }
       *[other] Popcade { $date } { $medals } { $points }, { $days }일 연속
    }
