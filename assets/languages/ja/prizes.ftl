door-prizes = 景品
tickets-paid = チケット +{ $tickets }
tickets-in-all = 所持 { $tickets }枚
tickets-for-nothing = もう少し長く遊ぶともらえます
tickets-for-playing = 遊んだ時間の分
tickets-for-win = プレイ { $playing }、勝利 { $winning }
tickets-for-stars = プレイ { $playing }、新しい星 { $stars }
tickets-for-all = プレイ { $playing }、勝利 { $winning }、新しい星 { $stars }
booth-title = 景品
booth-cannons = 大砲
booth-skins = バブル
booth-backdrops = 背景
booth-pieces = 飾り
booth-more = ほかの景品
booth-plain-cannon = いつもの大砲
booth-plain-skin = いつものバブル
booth-plain-backdrop = 各ゲームの背景
booth-for-cannon = { $game }の大砲
booth-for-skin = Bubble HeroとDingle Pop用
booth-for-backdrop = シューティング2作とSushi Gone用
booth-for-piece = ホームの遊園地に飾れます
booth-modded = MODの見た目が優先されます
booth-tag-owned = 所持
booth-tag-in-use = 使用中
booth-buy = { $price }枚で交換
booth-short = あと{ $tickets }枚
booth-wear = 使う
booth-worn = 使用中
booth-standing = ホームに展示中
booth-yours = 手に入れた！
prize-name =
    { $id ->
        [seaside-rock] 金太郎あめ
        [rocket] 月ロケット
        [frost] 氷の結晶
        [kraken] クラーケン
        [dragon] ひすいの竜
        [carrot] 特賞ニンジン
        [cornet] ソフトクリーム
        [beehive] ミツバチの巣
        [tin-robot] ブリキロボ
        [castle] 砂のお城
        [humbugs] うずまきあめ
        [buttons] ボタン
        [wool] 毛糸玉
        [buns] 菓子パン
        [blossoms] お花
        [lanterns] 紙ちょうちん
        [jewels] きらめく宝石
        [sunset] ヤシと夕日
        [reef] サンゴ礁
        [sweetland] おかしの谷
        [blossom-moon] 月夜の花見
        [toadstools] 光る森
        [city] ネオンの港
        [planets] 輪のある惑星
        [balloon-cart] 風船ワゴン
        [kite] こいのぼり
        [sea-lion] アシカの曲芸
        [windmill] かざぐるま
        [hot-air] 熱気球
        [swingboat] 舟ブランコ
        [airship] 飛行船
        [gallopers] 回転木馬
        [fireworks] 花火
        [star-wheel] 星の観覧車
       *[other] { $id }
    }
