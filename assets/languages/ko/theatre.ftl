theatre-title = 리플레이
theatre-back = 뒤로
theatre-folder = 폴더
theatre-recent = 최근
theatre-best = 최고
theatre-kept = 보관
theatre-recent-empty = 플레이한 라운드는 모두 여기에 기록돼요.
theatre-best-empty = 레벨별 최고 라운드가 여기에 나와요.
theatre-kept-empty = 보는 중에 보관한 리플레이가 여기에 남아요.
theatre-drop-hint = 친구의 리플레이를 이 창에 끌어다 놓으면 볼 수 있어요.
theatre-recent-hint = 최근 { $rounds }라운드가 여기에 남아요.
theatre-best-hint = 레벨별 톱 10에 더 있어요.
theatre-kept-pointer-hint = 꾹 누르면 삭제할 수 있어요.
theatre-kept-keys-hint = <erase> 키로 삭제해요.
theatre-page = 쪽
theatre-page-of = { $page } / { $pages }
theatre-row = { $game }, { $level }, { $score }점 리플레이 보기
theatre-row-unplayable = { $file } (재생 불가)
theatre-unplayable = 재생할 수 없어요: { $cause }
theatre-missing = 리플레이 없음
theatre-length = 길이 { $time }
theatre-unfinished = 미완료
theatre-won = 승리
theatre-lost = 패배
theatre-delete-title = 리플레이 삭제
theatre-delete-question = ‘{ $name }’ 리플레이를 삭제할까요? 파일이 완전히 지워져요.
theatre-delete = 삭제
theatre-timeline = 재생 위치
theatre-position = { $position } / { $length }
theatre-play = 재생
theatre-step = 다음 프레임
theatre-step-back = 이전 프레임
theatre-slower = 느리게
theatre-faster = 빠르게
theatre-speed =
    { $percent ->
        [25] ¼×
        [50] ½×
       *[100] 1×
        [200] 2×
        [400] 4×
        [800] 8×
    }
theatre-keep = 보관
theatre-is-kept = 보관됨
theatre-race = 경주
theatre-take-over = 이어받기
theatre-checking = 검증 중 { $percent }%
theatre-unverified = 검증 실패
theatre-standard = 검증됨, 표준
theatre-not-standard = 검증됨, 비표준
theatre-unverified-notice = 이 리플레이는 검증에 실패했어요: { $cause }.
theatre-not-standard-notice = 이 리플레이는 표준이 아니에요: { $reason }.
