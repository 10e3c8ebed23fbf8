door-pier = 桟橋
door-pier-invitation = 遊園地にもう一度灯を
door-pier-progress = 灯した屋台 { $stalls }、星 { $stars }
map-level = { $number }. { $name }
map-stars =
    { $stars ->
        [0] 未クリア
       *[other] 星{ $stars }個
    }
map-locked = 未解放
map-stars-earned = 星
map-stretch = エリア { $number }/{ $count }
map-earlier = 前のエリア
map-later = 次のエリア
map-stars-lacking = 星あと{ $stars }個で解放
map-stretch-locked = 星をあと{ $stars }個集めると、このエリアが開きます。
map-level-locked = 手前の2ステージのどちらかをクリアしよう。
map-level-broken = このステージは読み込めません。とばして先へ進めます。
story = おはなし
story-turn = 次へ
story-skip = とばす
packs-title = パック
packs-more = その他
packs-advice = MODで、専用マップつきのパックを追加できます。同じセットのステージもここに並びます。
pack-open = マップ
pack-levels-won = { $won }/{ $count } クリア
pack-levels-of-game-won = { $game }：{ $won }/{ $count } クリア
