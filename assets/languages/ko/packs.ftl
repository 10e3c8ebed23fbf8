door-pier = 부두
door-pier-invitation = 놀이공원에 다시 불을 켜요
door-pier-progress = 불 켠 부스 { $stalls }개, 별 { $stars }개
map-level = { $number }. { $name }
map-stars =
    { $stars ->
        [0] 아직 못 깸
       *[other] 별 { $stars }개
    }
map-locked = 잠김
map-stars-earned = 별
map-stretch = 구역 { $number }/{ $count }
map-earlier = 이전 구역
map-later = 다음 구역
map-stars-lacking = 별 { $stars }개 더 필요
map-stretch-locked = 별을 { $stars }개 더 모으면 이 구역이 열려요.
map-level-locked = 앞의 두 레벨 중 하나를 깨세요.
map-level-broken = 이 레벨은 읽을 수 없어요. 건너뛰고 갈 수 있어요.
story = 이야기
story-turn = 다음
story-skip = 넘기기
packs-title = 팩
packs-more = 기타
packs-advice = 모드로 전용 지도가 있는 팩을 추가할 수 있어요. 같은 모음의 레벨도 여기에 나와요.
pack-open = 지도
pack-levels-won = { $won }/{ $count } 클리어
pack-levels-of-game-won = { $game }: { $won }/{ $count } 클리어
