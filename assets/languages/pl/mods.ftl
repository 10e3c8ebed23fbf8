mods-back = Wróć
mods-preview = Podgląd
mods-open-folder = Otwórz folder
mods-add-examples = Dodaj przykłady
mods-new = Nowy mod
mods-page-of = { $page }/{ $pages }
mods-none-heading = Brak modów
mods-none = Mod to folder lub zip z shaderami, obrazami, dźwiękami albo poziomami. Upuść zip na to okno, dodaj przykłady lub stwórz własny.
mods-disabled-heading = Mody wyłączone
mods-disabled = Popcade uruchomiono z --no-mods.
mods-from-command-line = { $file }, z wiersza poleceń
mods-switch = Użyj: { $name }
mods-raise = W górę
mods-lower = W dół
mods-order = Wyższe ważniejsze
mods-list-page = Strona modów
mods-values =
    { $count ->
        [0] Opcje
       *[other] Opcje ({ $count })
    }
mods-problems =
    { $count ->
        [0] Problemy
       *[other] Problemy ({ $count })
    }
mods-tab-page = Strona tej karty
mods-version = Wersja { $version }
mods-author = Autor: { $author }
mods-version-and-author = Wersja { $version }, autor: { $author }
mods-unreadable = Nie można otworzyć tego moda. Powód jest na karcie Problemy.
mods-show-files = Pokaż pliki
mods-no-values = Ten mod nie ma opcji.
mods-red-of = { $name }: czerwony
mods-green-of = { $name }: zielony
mods-blue-of = { $name }: niebieski
mods-remove = Usuń
mods-removed = Usunięto: { $name }.
mods-undo = Cofnij
mods-reset = Resetuj
mods-checking = Sprawdzanie…
mods-no-problems = Wszystkie pliki są w porządku.
mods-finding-error = Nie można użyć: { $cause }
mods-finding-warning = Ostrzeżenie: { $cause }
mods-no-content = Nie ma shaderów, zasobów ani poziomów.
mods-cannot-install = Z opcją --no-mods nie można instalować modów.
mods-key-reminder = Mody są włączone. F8 je wstrzymuje.
mods-set-aside = Mody są wstrzymane. F8 je przywraca.
mods-brought-back = Mody znów działają.
mods-none-on = Żaden mod nie jest włączony.
mods-crash-title = Po awarii
mods-crash-question =
    { $others ->
        [0] Ostatnio gra Popcade nie zamknęła się poprawnie. Działały mody: { $mods }. Zostawić je wyłączone?
       *[other] Ostatnio gra Popcade nie zamknęła się poprawnie. Działały mody: { $mods } i jeszcze { $others }. Zostawić je wyłączone?
    }
mods-crash-leave-off = Nie włączaj
mods-crash-switch-on = Włącz je
