about = 정보
arcade = 오락실
cancel = 취소
change-keys = 키 변경
continue = 이어 하기
design = 만들기
dismiss = 닫기
done = 완료
how-to-play = 게임 방법
leave = 나가기
levels = 레벨
missions = 미션
new-game = 새 게임
off = 끔
on = 켬
pause = 멈춤
restart = 재시작
save = 저장
settings = 설정
start = 시작
top-ten = 톱 10
best-score = 최고 { $score }
percent = { $percent }%
times = × { $count }
list-of-notes = { $first } · { $second }
date = { $year }년 { $month } { $day }일
month-short =
    { $month ->
        [1] 1월
        [2] 2월
        [3] 3월
        [4] 4월
        [5] 5월
        [6] 6월
        [7] 7월
        [8] 8월
        [9] 9월
        [10] 10월
        [11] 11월
       *[12] 12월
    }
key-not-set = (없음)
keyboard-capitals = 대문자
keyboard-erase = 지움
keyboard-space = 공백
notice-pad-ready = 게임패드가 연결됐어요.
notice-pad-gone = 게임패드 연결이 끊겼어요.
notice-screenshot = 저장했어요: { $path }
notice-no-screenshot = 스크린샷을 찍지 못했어요: { $cause }
notice-opening-folder = { $path } 여는 중
notice-no-file-manager = 파일 관리자로 열 수 없어요: { $path }
notice-copied = 복사했어요. 친구에게 보내 보세요.
notice-not-copied = 복사하지 못했어요: { $cause }
notice-state-log-stopped = 상태 로그가 멈췄어요: { $cause }
notice-settings-unsaved = 설정이 아직 저장되지 않았어요. { $cause }
notice-profile-unsaved = 점수와 진행 상황이 아직 저장되지 않았어요. { $cause }
notice-reloaded =
    { $others ->
        [0] 다시 불러옴: { $file }
       *[other] 다시 불러옴: { $file } 외 { $others }개
    }
daily-level-name = 일일 { $date }
night-level-name = { $night }일째 밤
unnamed-player = 플레이어
language-name = 한국어
