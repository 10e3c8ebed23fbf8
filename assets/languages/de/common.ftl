about = Info
arcade = Arcade
cancel = Abbrechen
change-keys = Tasten ändern
continue = Fortsetzen
design = Editor
dismiss = Schließen
done = Fertig
how-to-play = So geht’s
leave = Verlassen
levels = Level
missions = Missionen
new-game = Neues Spiel
off = Aus
on = An
pause = Pause
restart = Neustart
save = Sichern
settings = Optionen
start = Start
top-ten = Top Ten
best-score = Rekord { $score }
percent = { $percent } %
times = × { $count }
list-of-notes = { $first } · { $second }
date = { $day }. { $month } { $year }
month-short =
    { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sep.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    }
key-not-set = (frei)
keyboard-capitals = Groß
keyboard-erase = Löschen
keyboard-space = Leer
notice-pad-ready = Ein Gamepad ist bereit.
notice-pad-gone = Ein Gamepad wurde getrennt.
notice-screenshot = Gespeichert: { $path }
notice-no-screenshot = Kein Screenshot möglich: { $cause }
notice-opening-folder = { $path } wird geöffnet
notice-no-file-manager = Kein Dateimanager konnte { $path } öffnen
notice-copied = Kopiert. Schick es an Freunde.
notice-not-copied = Kopieren fehlgeschlagen: { $cause }
notice-state-log-stopped = Das Zustandsprotokoll wurde beendet: { $cause }
notice-settings-unsaved = Deine Optionen sind noch nicht gespeichert. { $cause }
notice-profile-unsaved = Punkte und Fortschritt sind noch nicht gespeichert. { $cause }
notice-reloaded =
    { $others ->
        [0] Neu geladen: { $file }
       *[other] Neu geladen: { $file } und { $others } weitere
    }
daily-level-name = Tagesrunde { $date }
night-level-name = Nacht { $night }
unnamed-player = Spieler
language-name = Deutsch
