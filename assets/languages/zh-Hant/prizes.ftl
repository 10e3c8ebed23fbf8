door-prizes = 獎品
tickets-paid = 獎券 +{ $tickets }
tickets-in-all = 現有{ $tickets }張
tickets-for-nothing = 玩久一點就能獲得
tickets-for-playing = 遊玩時間獎勵
tickets-for-win = 參與 { $playing }，獲勝 { $winning }
tickets-for-stars = 參與 { $playing }，新得星星 { $stars }
tickets-for-all = 參與 { $playing }，獲勝 { $winning }，新得星星 { $stars }
booth-title = 獎品
booth-cannons = 砲台
booth-skins = 泡泡
booth-backdrops = 背景
booth-pieces = 裝飾
booth-more = 更多獎品
booth-plain-cannon = 普通砲台
booth-plain-skin = 普通泡泡
booth-plain-backdrop = 遊戲原有背景
booth-for-cannon = { $game } 的砲台
booth-for-skin = 用於 Bubble Hero 和 Dingle Pop
booth-for-backdrop = 用於兩款射擊遊戲和 Sushi Gone
booth-for-piece = 妝點大門口的園遊會
booth-modded = 目前顯示的是模組外觀
booth-tag-owned = 已擁有
booth-tag-in-use = 使用中
booth-buy = 用{ $price }張兌換
booth-short = 還差{ $tickets }張
booth-wear = 使用
booth-worn = 使用中
booth-standing = 已擺在大門口
booth-yours = 是你的了！
prize-name =
    { $id ->
        [seaside-rock] 條紋糖棒
        [rocket] 登月火箭
        [frost] 冰霜水晶
        [kraken] 深海巨怪
        [dragon] 翡翠龍
        [carrot] 冠軍紅蘿蔔
        [cornet] 甜筒冰淇淋
        [beehive] 甜蜜蜂巢
        [tin-robot] 鐵皮機器人
        [castle] 沙堡
        [humbugs] 旋紋糖果
        [buttons] 鈕扣
        [wool] 毛線球
        [buns] 糖霜麵包
        [blossoms] 繁花
        [lanterns] 紙燈籠
        [jewels] 璀璨寶石
        [sunset] 椰林落日
        [reef] 珊瑚礁
        [sweetland] 糖果山谷
        [blossom-moon] 花好月圓
        [toadstools] 螢光森林
        [city] 霓虹港灣
        [planets] 光環行星
        [balloon-cart] 氣球推車
        [kite] 鯉魚風箏
        [sea-lion] 雜耍海獅
        [windmill] 玩具風車
        [hot-air] 熱氣球
        [swingboat] 鞦韆船
        [airship] 飛船
        [gallopers] 旋轉木馬
        [fireworks] 煙火
        [star-wheel] 星光摩天輪
       *[other] { $id }
    }
