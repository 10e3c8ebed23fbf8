mods-back = 뒤로
mods-preview = 미리 보기
mods-open-folder = 폴더 열기
mods-add-examples = 예제 추가
mods-new = 새 모드
mods-page-of = { $page }/{ $pages }
mods-none-heading = 아직 모드가 없어요
mods-none = 모드는 셰이더, 그림, 소리, 레벨이 담긴 폴더나 zip이에요. zip을 이 창에 끌어다 놓거나, 예제를 추가하거나, 직접 만들어 보세요.
mods-disabled-heading = 모드 꺼짐
mods-disabled = Popcade가 --no-mods 옵션으로 실행됐어요.
mods-from-command-line = { $file } (명령줄에서 지정)
mods-switch = { $name } 사용
mods-raise = 위로
mods-lower = 아래로
mods-order = 위쪽 모드 우선
mods-list-page = 모드 목록 페이지
mods-values =
    { $count ->
        [0] 조정
       *[other] 조정 ({ $count })
    }
mods-problems =
    { $count ->
        [0] 문제
       *[other] 문제 ({ $count })
    }
mods-tab-page = 이 탭의 페이지
mods-version = 버전 { $version }
mods-author = { $author } 제작
mods-version-and-author = 버전 { $version }, { $author } 제작
mods-unreadable = 이 모드를 열 수 없어요. 이유는 ‘문제’ 탭에 있어요.
mods-show-files = 파일 보기
mods-no-values = 조정할 항목이 없어요.
mods-red-of = { $name }: 빨강
mods-green-of = { $name }: 초록
mods-blue-of = { $name }: 파랑
mods-remove = 제거
mods-removed = { $name } 모드를 제거했어요.
mods-undo = 복원
mods-reset = 초기화
mods-checking = 확인 중…
mods-no-problems = 모든 파일이 정상이에요.
mods-finding-error = 사용 불가: { $cause }
mods-finding-warning = 경고: { $cause }
mods-no-content = 셰이더, 에셋, 레벨이 하나도 없어요.
mods-cannot-install = --no-mods 옵션을 쓰는 동안에는 모드를 설치할 수 없어요.
mods-key-reminder = 모드가 켜져 있어요. F8 키로 잠시 꺼요.
mods-set-aside = 모드를 잠시 껐어요. F8 키로 다시 켜요.
mods-brought-back = 모드를 다시 켰어요.
mods-none-on = 켜진 모드가 없어요.
mods-crash-title = 비정상 종료
mods-crash-question =
    { $others ->
        [0] 지난번에 Popcade가 제대로 종료되지 않았어요. 켜져 있던 모드: { $mods }. 계속 꺼 둘까요?
       *[other] 지난번에 Popcade가 제대로 종료되지 않았어요. 켜져 있던 모드: { $mods } 외 { $others }개. 계속 꺼 둘까요?
    }
mods-crash-leave-off = 꺼 두기
mods-crash-switch-on = 켜기
