mods-back = 返回
mods-preview = 預覽
mods-open-folder = 開啟資料夾
mods-add-examples = 新增範例
mods-new = 新增模組
mods-page-of = { $page }/{ $pages }
mods-none-heading = 還沒有模組
mods-none = 模組是裝有著色器、圖片、聲音或關卡的資料夾或 zip 檔案。把 zip 拖進視窗、新增範例，或自己動手做一個吧。
mods-disabled-heading = 模組已關閉
mods-disabled = Popcade 啟動時使用了 --no-mods。
mods-from-command-line = { $file }，來自命令列
mods-switch = 啟用{ $name }
mods-raise = 上移
mods-lower = 下移
mods-order = 越上面越優先
mods-list-page = 模組頁碼
mods-values =
    { $count ->
        [0] 調整
       *[other] 調整（{ $count }）
    }
mods-problems =
    { $count ->
        [0] 問題
       *[other] 問題（{ $count }）
    }
mods-tab-page = 此分頁的頁碼
mods-version = 版本 { $version }
mods-author = 作者：{ $author }
mods-version-and-author = 版本 { $version }，作者：{ $author }
mods-unreadable = 無法開啟此模組，原因請見「問題」分頁。
mods-show-files = 檢視檔案
mods-no-values = 沒有可調整的內容。
mods-red-of = { $name }：紅
mods-green-of = { $name }：綠
mods-blue-of = { $name }：藍
mods-remove = 移除
mods-removed = 已移除{ $name }。
mods-undo = 復原
mods-reset = 重設
mods-checking = 檢查中…
mods-no-problems = 所有檔案都正常。
mods-finding-error = 無法使用：{ $cause }
mods-finding-warning = 警告：{ $cause }
mods-no-content = 其中沒有著色器、素材或關卡。
mods-cannot-install = 使用 --no-mods 時無法安裝模組。
mods-key-reminder = 模組已開啟，按 F8 可暫時停用。
mods-set-aside = 模組已暫時停用，按 F8 可恢復。
mods-brought-back = 模組已恢復。
mods-none-on = 沒有啟用任何模組。
mods-crash-title = 意外關閉
mods-crash-question =
    { $others ->
        [0] Popcade 上次未正常關閉，當時啟用了這些模組：{ $mods }。要保持停用嗎？
       *[other] Popcade 上次未正常關閉，當時啟用了這些模組：{ $mods }及另外{ $others }個。要保持停用嗎？
    }
mods-crash-leave-off = 保持停用
mods-crash-switch-on = 重新啟用
