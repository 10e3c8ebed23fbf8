mods-back = 返回
mods-preview = 预览
mods-open-folder = 打开文件夹
mods-add-examples = 添加示例
mods-new = 新建模组
mods-page-of = { $page }/{ $pages }
mods-none-heading = 还没有模组
mods-none = 模组是装有着色器、图片、声音或关卡的文件夹或 zip 文件。把 zip 拖进窗口、添加示例，或自己动手做一个吧。
mods-disabled-heading = 模组已关闭
mods-disabled = Popcade 启动时使用了 --no-mods。
mods-from-command-line = { $file }，来自命令行
mods-switch = 启用{ $name }
mods-raise = 上移
mods-lower = 下移
mods-order = 越靠上越优先
mods-list-page = 模组页码
mods-values =
    { $count ->
        [0] 调整
       *[other] 调整（{ $count }）
    }
mods-problems =
    { $count ->
        [0] 问题
       *[other] 问题（{ $count }）
    }
mods-tab-page = 此标签页的页码
mods-version = 版本 { $version }
mods-author = 作者：{ $author }
mods-version-and-author = 版本 { $version }，作者：{ $author }
mods-unreadable = 无法打开此模组，原因请见“问题”标签页。
mods-show-files = 查看文件
mods-no-values = 没有可调整的内容。
mods-red-of = { $name }：红
mods-green-of = { $name }：绿
mods-blue-of = { $name }：蓝
mods-remove = 移除
mods-removed = 已移除{ $name }。
mods-undo = 撤销
mods-reset = 重置
mods-checking = 检查中…
mods-no-problems = 所有文件都正常。
mods-finding-error = 无法使用：{ $cause }
mods-finding-warning = 警告：{ $cause }
mods-no-content = 其中没有着色器、素材或关卡。
mods-cannot-install = 使用 --no-mods 时无法安装模组。
mods-key-reminder = 模组已开启，按 F8 可暂时停用。
mods-set-aside = 模组已暂时停用，按 F8 可恢复。
mods-brought-back = 模组已恢复。
mods-none-on = 没有启用任何模组。
mods-crash-title = 意外退出
mods-crash-question =
    { $others ->
        [0] Popcade 上次未正常关闭，当时启用了这些模组：{ $mods }。要保持停用吗？
       *[other] Popcade 上次未正常关闭，当时启用了这些模组：{ $mods }及另外{ $others }个。要保持停用吗？
    }
mods-crash-leave-off = 保持停用
mods-crash-switch-on = 重新启用
