door-prizes = 奖品
tickets-paid = 奖券 +{ $tickets }
tickets-in-all = 现有{ $tickets }张
tickets-for-nothing = 多玩一会儿就能获得
tickets-for-playing = 游戏时长奖励
tickets-for-win = 参与 { $playing }，获胜 { $winning }
tickets-for-stars = 参与 { $playing }，新得星星 { $stars }
tickets-for-all = 参与 { $playing }，获胜 { $winning }，新得星星 { $stars }
booth-title = 奖品
booth-cannons = 炮台
booth-skins = 泡泡
booth-backdrops = 背景
booth-pieces = 装饰
booth-more = 更多奖品
booth-plain-cannon = 普通炮台
booth-plain-skin = 普通泡泡
booth-plain-backdrop = 游戏原有背景
booth-for-cannon = { $game } 的炮台
booth-for-skin = 用于 Bubble Hero 和 Dingle Pop
booth-for-backdrop = 用于两款射击游戏和 Sushi Gone
booth-for-piece = 装点大门口的游园会
booth-modded = 当前显示的是模组外观
booth-tag-owned = 已拥有
booth-tag-in-use = 使用中
booth-buy = 用{ $price }张兑换
booth-short = 还差{ $tickets }张
booth-wear = 使用
booth-worn = 使用中
booth-standing = 已摆在大门口
booth-yours = 归你啦！
prize-name =
    { $id ->
        [seaside-rock] 条纹糖棒
        [rocket] 登月火箭
        [frost] 冰霜水晶
        [kraken] 深海巨怪
        [dragon] 翡翠龙
        [carrot] 冠军胡萝卜
        [cornet] 甜筒冰淇淋
        [beehive] 甜蜜蜂巢
        [tin-robot] 铁皮机器人
        [castle] 沙堡
        [humbugs] 旋纹糖果
        [buttons] 纽扣
        [wool] 毛线球
        [buns] 糖霜面包
        [blossoms] 繁花
        [lanterns] 纸灯笼
        [jewels] 璀璨宝石
        [sunset] 椰林落日
        [reef] 珊瑚礁
        [sweetland] 糖果山谷
        [blossom-moon] 花好月圆
        [toadstools] 荧光森林
        [city] 霓虹港湾
        [planets] 光环行星
        [balloon-cart] 气球推车
        [kite] 鲤鱼风筝
        [sea-lion] 杂耍海狮
        [windmill] 玩具风车
        [hot-air] 热气球
        [swingboat] 秋千船
        [airship] 飞艇
        [gallopers] 旋转木马
        [fireworks] 烟花
        [star-wheel] 星光摩天轮
       *[other] { $id }
    }
