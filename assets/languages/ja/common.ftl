about = 情報
arcade = ホーム
cancel = やめる
change-keys = キー変更
continue = つづき
design = 作る
dismiss = 閉じる
done = 完了
how-to-play = 遊び方
leave = 出る
levels = ステージ
missions = ミッション
new-game = 最初から
off = オフ
on = オン
pause = ポーズ
restart = やり直す
save = 保存
settings = 設定
start = 開始
top-ten = トップ10
best-score = ベスト { $score }
percent = { $percent }%
times = × { $count }
list-of-notes = { $first } · { $second }
date = { $year }年{ $month }{ $day }日
month-short =
    { $month ->
        [1] 1月
        [2] 2月
        [3] 3月
        [4] 4月
        [5] 5月
        [6] 6月
        [7] 7月
        [8] 8月
        [9] 9月
        [10] 10月
        [11] 11月
       *[12] 12月
    }
key-not-set = （未設定）
keyboard-capitals = 大文字
keyboard-erase = 消す
keyboard-space = 空白
notice-pad-ready = ゲームパッドを接続しました。
notice-pad-gone = ゲームパッドが外れました。
notice-screenshot = 保存しました：{ $path }
notice-no-screenshot = スクリーンショットを撮れませんでした：{ $cause }
notice-opening-folder = { $path } を開いています
notice-no-file-manager = ファイルマネージャーで { $path } を開けませんでした
notice-copied = コピーしました。友だちに送りましょう。
notice-not-copied = コピーできませんでした：{ $cause }
notice-state-log-stopped = 状態ログが停止しました：{ $cause }
notice-settings-unsaved = 設定はまだ保存されていません。{ $cause }
notice-profile-unsaved = スコアと進行状況はまだ保存されていません。{ $cause }
notice-reloaded =
    { $others ->
        [0] { $file } を再読み込みしました
       *[other] { $file } ほか{ $others }件を再読み込みしました
    }
daily-level-name = デイリー { $date }
night-level-name = 第{ $night }夜
unnamed-player = プレイヤー
language-name = 日本語
