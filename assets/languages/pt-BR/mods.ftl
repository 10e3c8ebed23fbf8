mods-back = Voltar
mods-preview = Prévia
mods-open-folder = Abrir pasta
mods-add-examples = Incluir exemplos
mods-new = Novo mod
mods-page-of = { $page }/{ $pages }
mods-none-heading = Ainda sem mods
mods-none = Um mod é uma pasta ou um zip com shaders, imagens, sons ou níveis. Solte um zip nesta janela, inclua os exemplos ou crie o seu.
mods-disabled-heading = Mods desligados
mods-disabled = O Popcade foi iniciado com --no-mods.
mods-from-command-line = { $file }, da linha de comando
mods-switch = Usar { $name }
mods-raise = Subir
mods-lower = Descer
mods-order = Vale o de cima
mods-list-page = Página de mods
mods-values =
    { $count ->
        [0] Ajustar
       *[other] Ajustar ({ $count })
    }
mods-problems =
    { $count ->
        [0] Problemas
       *[other] Problemas ({ $count })
    }
mods-tab-page = Página desta aba
mods-version = Versão { $version }
mods-author = De { $author }
mods-version-and-author = Versão { $version }, de { $author }
mods-unreadable = Este mod não abre. A aba Problemas diz por quê.
mods-show-files = Ver arquivos
mods-no-values = Não há nada para ajustar.
mods-red-of = { $name }: vermelho
mods-green-of = { $name }: verde
mods-blue-of = { $name }: azul
mods-remove = Remover
mods-removed = { $name } foi removido.
mods-undo = Desfazer
mods-reset = Padrão
mods-checking = Conferindo…
mods-no-problems = Todos os arquivos estão certos.
mods-finding-error = Não dá para usar: { $cause }
mods-finding-warning = Aviso: { $cause }
mods-no-content = Não tem shaders, recursos nem níveis.
mods-cannot-install = Não é possível instalar mods com --no-mods.
mods-key-reminder = Há mods ligados. F8 os suspende.
mods-set-aside = Mods suspensos. F8 os traz de volta.
mods-brought-back = Mods religados.
mods-none-on = Nenhum mod ligado.
mods-crash-title = Após uma falha
mods-crash-question =
    { $others ->
        [0] O Popcade não fechou direito da última vez, com estes mods ligados: { $mods }. Deixar desligados?
       *[other] O Popcade não fechou direito da última vez, com estes mods ligados: { $mods } e mais { $others }. Deixar desligados?
    }
mods-crash-leave-off = Deixar desligados
mods-crash-switch-on = Ligar os mods
