door-prizes = 경품
tickets-paid = 티켓 +{ $tickets }
tickets-in-all = { $tickets }장 보유
tickets-for-nothing = 더 오래 플레이하면 받아요
tickets-for-playing = 플레이한 시간만큼
tickets-for-win = 플레이 { $playing }, 승리 { $winning }
tickets-for-stars = 플레이 { $playing }, 새 별 { $stars }
tickets-for-all = 플레이 { $playing }, 승리 { $winning }, 새 별 { $stars }
booth-title = 경품
booth-cannons = 대포
booth-skins = 버블
booth-backdrops = 배경
booth-pieces = 장식
booth-more = 다른 경품
booth-plain-cannon = 기본 대포
booth-plain-skin = 기본 버블
booth-plain-backdrop = 게임별 기본 배경
booth-for-cannon = { $game }용 대포
booth-for-skin = Bubble Hero, Dingle Pop용
booth-for-backdrop = 두 슈팅 게임과 Sushi Gone용
booth-for-piece = 입구의 놀이공원을 꾸며요
booth-modded = 모드의 모습이 대신 보여요
booth-tag-owned = 보유
booth-tag-in-use = 사용 중
booth-buy = { $price }장에 교환
booth-short = { $tickets }장 부족
booth-wear = 사용
booth-worn = 사용 중
booth-standing = 입구에 전시 중
booth-yours = 획득했어요!
prize-name =
    { $id ->
        [seaside-rock] 막대 사탕
        [rocket] 달나라 로켓
        [frost] 서리 수정
        [kraken] 크라켄
        [dragon] 비취 용
        [carrot] 일등 당근
        [cornet] 아이스크림콘
        [beehive] 꿀벌 집
        [tin-robot] 양철 로봇
        [castle] 모래성
        [humbugs] 회오리 사탕
        [buttons] 단추
        [wool] 털실 뭉치
        [buns] 설탕 빵
        [blossoms] 꽃송이
        [lanterns] 종이 등
        [jewels] 반짝 보석
        [sunset] 야자수 노을
        [reef] 산호초
        [sweetland] 과자 골짜기
        [blossom-moon] 벚꽃 달밤
        [toadstools] 빛나는 숲
        [city] 네온 항구
        [planets] 고리 행성
        [balloon-cart] 풍선 수레
        [kite] 물고기 연
        [sea-lion] 재주꾼 물개
        [windmill] 장난감 풍차
        [hot-air] 열기구
        [swingboat] 그네 배
        [airship] 비행선
        [gallopers] 회전목마
        [fireworks] 불꽃놀이
        [star-wheel] 별빛 관람차
       *[other] { $id }
    }
