mods-back = 戻る
mods-preview = プレビュー
mods-open-folder = フォルダー
mods-add-examples = サンプル追加
mods-new = 新規MOD
mods-page-of = { $page }/{ $pages }
mods-none-heading = MODはまだありません
mods-none = MODは、シェーダー、画像、音、ステージを入れたフォルダーかzipです。zipをこの画面にドロップするか、サンプルを追加するか、自分で作ってみましょう。
mods-disabled-heading = MODはオフです
mods-disabled = Popcadeは --no-mods つきで起動されました。
mods-from-command-line = { $file }（コマンドラインで指定）
mods-switch = { $name }を使う
mods-raise = 上へ
mods-lower = 下へ
mods-order = 上のMODが優先
mods-list-page = MODのページ
mods-values =
    { $count ->
        [0] 調整
       *[other] 調整 ({ $count })
    }
mods-problems =
    { $count ->
        [0] 問題
       *[other] 問題 ({ $count })
    }
mods-tab-page = このタブのページ
mods-version = バージョン { $version }
mods-author = 作者：{ $author }
mods-version-and-author = バージョン { $version }、作者：{ $author }
mods-unreadable = このMODは開けません。理由は「問題」タブにあります。
mods-show-files = ファイルを表示
mods-no-values = 調整できる項目はありません。
mods-red-of = { $name }：赤
mods-green-of = { $name }：緑
mods-blue-of = { $name }：青
mods-remove = 削除
mods-removed = { $name }を削除しました。
mods-undo = 戻す
mods-reset = 初期化
mods-checking = 確認中…
mods-no-problems = すべてのファイルが正常です。
mods-finding-error = 使用不可：{ $cause }
mods-finding-warning = 警告：{ $cause }
mods-no-content = シェーダーも素材もステージもありません。
mods-cannot-install = --no-mods の指定中はMODをインストールできません。
mods-key-reminder = MODはオンです。F8で一時的にオフにできます。
mods-set-aside = MODは一時的にオフです。F8で戻せます。
mods-brought-back = MODをオンに戻しました。
mods-none-on = オンのMODはありません。
mods-crash-title = 前回の異常終了
mods-crash-question =
    { $others ->
        [0] 前回、Popcadeは正常に終了しませんでした。オンだったMOD：{ $mods }。オフのままにしますか？
       *[other] 前回、Popcadeは正常に終了しませんでした。オンだったMOD：{ $mods } ほか{ $others }個。オフのままにしますか？
    }
mods-crash-leave-off = オフのまま
mods-crash-switch-on = オンにする
