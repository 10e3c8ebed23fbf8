mission-clear = 없애기
mission-score = 점수
mission-collect = 수집
mission-rescue = 구출
mission-survive = 버티기
mission-boss = 보스
mission-shots = 샷
mission-steps = 턴
mission-clicks = 클릭
mission-time = 시간
mission-misses = 목숨
mission-stars = 별
mission-left = { $count } 남음
mission-share = { $part } / { $whole }
mission-goal = 목표
mission-start-by-pointer = 클릭하거나 탭해서 시작
mission-start-by-keys = <fire> 시작
mission-task-clear = 모두 없애세요
mission-task-score = { $points }점을 내세요
mission-task-collect =
    { $count ->
       *[other] 모두 모으세요
    }
mission-task-rescue =
    { $count ->
       *[other] 친구를 구출하세요
    }
mission-task-boss = 보스를 물리치세요
mission-task-survive = { $limit } 동안 버티세요
mission-task-within = { $limit } 안에 { $task }
mission-so-many-shots = { $count }발
mission-so-many-steps = { $count }턴
mission-so-many-clicks = 클릭 { $count }번
mission-so-many-seconds = { $count }초
mission-so-many-misses =
    { $count ->
        [1] 목숨 { $count }개: 실수는 금물
       *[other] 목숨 { $count }개: 실수마다 하나씩 잃어요
    }
mission-won = 미션 성공!
mission-out-of-shots = 남은 샷 없음
mission-out-of-steps = 남은 턴 없음
mission-out-of-clicks = 남은 클릭 없음
mission-out-of-time = 시간 초과
mission-out-of-misses = 남은 목숨 없음
mission-short-of-nothing = 목표는 채웠지만 라운드를 이기지 못했어요
mission-short-of-clear = { $count }개가 남았어요
mission-short-of-score = { $points }점이 모자랐어요
mission-short-of-collect = 못 모은 것
mission-short-of-rescue = 못 구한 친구
mission-short-of-boss = 보스의 체력이 { $health } 남았어요
mission-short-of-survive = { $limit }만 더 버티면 됐어요
mission-star-for-win = 승리
lucky-dip-question = 얼마나 어려운 미션을 원하세요?
lucky-dip-making = 미션을 만드는 중…
lucky-dip-breezy = 가뿐
lucky-dip-gentle = 쉬움
lucky-dip-medium = 보통
lucky-dip-hard = 어려움
lucky-dip-fierce = 매운맛
pieces = 요소
pieces-of-level = 이 레벨의 요소
pieces-new =
    { $count ->
       *[other] 새로운 요소!
    }
pieces-next = 다음
pieces-skip = 넘기기
pieces-page = 쪽
pieces-page-of = { $page } / { $pages }쪽
