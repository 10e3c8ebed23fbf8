theatre-title = Replays
theatre-back = Zurück
theatre-folder = Ordner
theatre-recent = Neueste
theatre-best = Beste
theatre-kept = Gemerkt
theatre-recent-empty = Jede Runde, die du spielst, wird hier aufgezeichnet.
theatre-best-empty = Hier landet deine beste Runde in jedem Level.
theatre-kept-empty = Merk dir ein Replay beim Ansehen, und es bleibt hier.
theatre-drop-hint = Zieh ein Replay von Freunden auf dieses Fenster, um es zu sehen.
theatre-recent-hint =
    { $rounds ->
        [one] Die letzte Runde bleibt hier.
       *[other] Die letzten { $rounds } Runden bleiben hier.
    }
theatre-best-hint = Mehr in den Top Ten jedes Levels.
theatre-kept-pointer-hint = Zum Löschen gedrückt halten.
theatre-kept-keys-hint = <erase> löscht eins.
theatre-page = Seite
theatre-page-of = { $page } von { $pages }
theatre-row = Ansehen: { $game }, { $level }, Punktestand { $score }
theatre-row-unplayable = { $file }, nicht abspielbar
theatre-unplayable = Nicht abspielbar: { $cause }
theatre-missing = Replay fehlt
theatre-length = Dauer { $time }
theatre-unfinished = offen
theatre-won = gewonnen
theatre-lost = verloren
theatre-delete-title = Replay löschen
theatre-delete-question = Dieses Replay von „{ $name }“ löschen? Die Datei ist dann für immer weg.
theatre-delete = Löschen
theatre-timeline = Zeitleiste
theatre-position = { $position } / { $length }
theatre-play = Start
theatre-step = Schritt vor
theatre-step-back = Schritt zurück
theatre-slower = Langsamer
theatre-faster = Schneller
theatre-speed =
    { $percent ->
        [25] ¼×
        [50] ½×
       *[100] 1×
        [200] 2×
        [400] 4×
        [800] 8×
    }
theatre-keep = Merken
theatre-is-kept = Gemerkt
theatre-race = Rennen
theatre-take-over = Übernehmen
theatre-checking = Prüfung, { $percent } %
theatre-unverified = Nicht bestätigt
theatre-standard = Bestätigt, regulär
theatre-not-standard = Bestätigt, irregulär
theatre-unverified-notice = Dieses Replay lässt sich nicht bestätigen: { $cause }.
theatre-not-standard-notice = Dieses Replay ist irregulär: { $reason }.
