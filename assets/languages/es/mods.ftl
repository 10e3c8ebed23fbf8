mods-back = Atrás
mods-preview = Probar
mods-open-folder = Abrir carpeta
mods-add-examples = Añadir ejemplos
mods-new = Nuevo mod
mods-page-of = { $page }/{ $pages }
mods-none-heading = Aún no hay mods
mods-none = Un mod es una carpeta o un zip con shaders, imágenes, sonidos o niveles. Suelta un zip en esta ventana, añade los ejemplos o crea el tuyo.
mods-disabled-heading = Mods apagados
mods-disabled = Popcade se inició con --no-mods.
mods-from-command-line = { $file }, de la línea de comandos
mods-switch = Usar { $name }
mods-raise = Subir
mods-lower = Bajar
mods-order = Manda el de arriba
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
mods-tab-page = Página de la pestaña
mods-version = Versión { $version }
mods-author = De { $author }
mods-version-and-author = Versión { $version }, de { $author }
mods-unreadable = Este mod no se puede abrir. La pestaña Problemas dice por qué.
mods-show-files = Ver sus archivos
mods-no-values = No tiene nada que ajustar.
mods-red-of = { $name }: rojo
mods-green-of = { $name }: verde
mods-blue-of = { $name }: azul
mods-remove = Quitar
mods-removed = Se quitó { $name }.
mods-undo = Deshacer
mods-reset = Reponer
mods-checking = Revisando…
mods-no-problems = Todos los archivos están bien.
mods-finding-error = No se puede usar: { $cause }
mods-finding-warning = Aviso: { $cause }
mods-no-content = No tiene shaders, recursos ni niveles.
mods-cannot-install = No se pueden instalar mods con --no-mods.
mods-key-reminder = Hay mods activos. F8 los suspende.
mods-set-aside = Mods suspendidos. F8 los reactiva.
mods-brought-back = Mods reactivados.
mods-none-on = No hay mods activos.
mods-crash-title = Tras un fallo
mods-crash-question =
    { $others ->
        [0] Popcade no se cerró bien la última vez, con estos mods activos: { $mods }. ¿Dejarlos apagados?
       *[other] Popcade no se cerró bien la última vez, con estos mods activos: { $mods } y { $others } más. ¿Dejarlos apagados?
    }
mods-crash-leave-off = Dejar apagados
mods-crash-switch-on = Activarlos
