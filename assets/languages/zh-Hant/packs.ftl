door-pier = 海濱碼頭
door-pier-invitation = 重新點亮園遊會
door-pier-progress = 點亮{ $stalls }個攤位，{ $stars }顆星
map-level = { $number }. { $name }
map-stars =
    { $stars ->
        [0] 尚未通關
       *[other] { $stars }顆星
    }
map-locked = 未解鎖
map-stars-earned = 星星
map-stretch = 區域 { $number }/{ $count }
map-earlier = 上一區域
map-later = 下一區域
map-stars-lacking = 再得{ $stars }顆星解鎖
map-stretch-locked = 再獲得{ $stars }顆星即可解鎖此區域。
map-level-locked = 先通過前兩關中的任一關。
map-level-broken = 無法讀取此關卡，可以直接繞過。
story = 故事
story-turn = 繼續
story-skip = 跳過
packs-title = 關卡包
packs-more = 更多
packs-advice = 模組可以新增附有地圖的關卡包。同屬一個關卡集的關卡也會列在這裡。
pack-open = 地圖
pack-levels-won = 已通關 { $won }/{ $count }
pack-levels-of-game-won = { $game }：已通關 { $won }/{ $count }
