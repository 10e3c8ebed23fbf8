door-pier = 海滨栈桥
door-pier-invitation = 重新点亮游园会
door-pier-progress = 点亮{ $stalls }个摊位，{ $stars }颗星
map-level = { $number }. { $name }
map-stars =
    { $stars ->
        [0] 尚未通关
       *[other] { $stars }颗星
    }
map-locked = 未解锁
map-stars-earned = 星星
map-stretch = 区域 { $number }/{ $count }
map-earlier = 上一区域
map-later = 下一区域
map-stars-lacking = 再得{ $stars }颗星解锁
map-stretch-locked = 再获得{ $stars }颗星即可解锁此区域。
map-level-locked = 先通过前两关中的任意一关。
map-level-broken = 无法读取此关卡，可以直接绕过。
story = 故事
story-turn = 继续
story-skip = 跳过
packs-title = 关卡包
packs-more = 更多
packs-advice = 模组可以添加自带地图的关卡包。同属一个关卡集的关卡也会列在这里。
pack-open = 地图
pack-levels-won = 已通关 { $won }/{ $count }
pack-levels-of-game-won = { $game }：已通关 { $won }/{ $count }
