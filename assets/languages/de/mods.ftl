mods-back = Zurück
mods-preview = Vorschau
mods-open-folder = Ordner öffnen
mods-add-examples = Beispiele holen
mods-new = Neue Mod
mods-page-of = { $page }/{ $pages }
mods-none-heading = Noch keine Mods
mods-none = Eine Mod ist ein Ordner oder Zip mit Shadern, Bildern, Klängen oder Leveln. Zieh ein Zip auf dieses Fenster, hol die Beispiele oder bau selbst eine.
mods-disabled-heading = Mods sind aus
mods-disabled = Popcade wurde mit --no-mods gestartet.
mods-from-command-line = { $file }, von der Befehlszeile
mods-switch = { $name } nutzen
mods-raise = Nach oben
mods-lower = Nach unten
mods-order = Obere gehen vor
mods-list-page = Seite der Mods
mods-values =
    { $count ->
        [0] Werte
       *[other] Werte ({ $count })
    }
mods-problems =
    { $count ->
        [0] Probleme
       *[other] Probleme ({ $count })
    }
mods-tab-page = Seite dieses Tabs
mods-version = Version { $version }
mods-author = Von { $author }
mods-version-and-author = Version { $version }, von { $author }
mods-unreadable = Diese Mod lässt sich nicht öffnen. Der Grund steht unter „Probleme“.
mods-show-files = Dateien zeigen
mods-no-values = Hier gibt es nichts einzustellen.
mods-red-of = { $name }: Rot
mods-green-of = { $name }: Grün
mods-blue-of = { $name }: Blau
mods-remove = Löschen
mods-removed = { $name } wurde entfernt.
mods-undo = Zurückholen
mods-reset = Standard
mods-checking = Prüfung…
mods-no-problems = Alle Dateien sind in Ordnung.
mods-finding-error = Nicht nutzbar: { $cause }
mods-finding-warning = Warnung: { $cause }
mods-no-content = Sie enthält keine Shader, Medien oder Level.
mods-cannot-install = Mit --no-mods lassen sich keine Mods installieren.
mods-key-reminder = Mods sind an. F8 setzt sie aus.
mods-set-aside = Mods sind vorerst aus. F8 holt sie zurück.
mods-brought-back = Mods sind wieder an.
mods-none-on = Keine Mod ist an.
mods-crash-title = Nach einem Absturz
mods-crash-question =
    { $others ->
        [0] Popcade wurde zuletzt nicht richtig beendet. Diese Mods waren an: { $mods }. Aus lassen?
       *[other] Popcade wurde zuletzt nicht richtig beendet. Diese Mods waren an: { $mods } und { $others } weitere. Aus lassen?
    }
mods-crash-leave-off = Aus lassen
mods-crash-switch-on = Einschalten
