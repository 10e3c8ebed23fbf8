theatre-title = リプレイ
theatre-back = 戻る
theatre-folder = フォルダー
theatre-recent = 最近
theatre-best = ベスト
theatre-kept = 保存済
theatre-recent-empty = 遊んだラウンドはすべてここに記録されます。
theatre-best-empty = 各ステージのベストプレイがここに並びます。
theatre-kept-empty = 再生中に保存したリプレイがここに残ります。
theatre-drop-hint = 友だちのリプレイをこの画面にドロップすると再生できます。
theatre-recent-hint = 直近{ $rounds }ラウンドがここに残ります。
theatre-best-hint = ほかの記録は各ステージのトップ10へ。
theatre-kept-pointer-hint = 長押しで削除できます。
theatre-kept-keys-hint = <erase> で削除できます。
theatre-page = ページ
theatre-page-of = { $page } / { $pages }
theatre-row = { $game }、{ $level }、スコア{ $score }のリプレイを見る
theatre-row-unplayable = { $file }（再生不可）
theatre-unplayable = 再生できません：{ $cause }
theatre-missing = リプレイなし
theatre-length = 長さ { $time }
theatre-unfinished = 途中
theatre-won = 勝ち
theatre-lost = 負け
theatre-delete-title = リプレイの削除
theatre-delete-question = 「{ $name }」のリプレイを削除しますか？ ファイルは元に戻せません。
theatre-delete = 削除
theatre-timeline = 再生位置
theatre-position = { $position } / { $length }
theatre-play = 再生
theatre-step = コマ送り
theatre-step-back = コマ戻し
theatre-slower = 遅く
theatre-faster = 速く
theatre-speed =
    { $percent ->
        [25] ¼×
        [50] ½×
       *[100] 1×
        [200] 2×
        [400] 4×
        [800] 8×
    }
theatre-keep = 保存
theatre-is-kept = 保存済
theatre-race = 競争
theatre-take-over = 引き継ぐ
theatre-checking = 検証中 { $percent }%
theatre-unverified = 検証失敗
theatre-standard = 検証済み・標準
theatre-not-standard = 検証済み・標準外
theatre-unverified-notice = このリプレイは検証に失敗しました：{ $cause }。
theatre-not-standard-notice = このリプレイは標準外です：{ $reason }。
