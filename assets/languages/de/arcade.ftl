door-daily = Tagesrunde
door-daily-streak = Tagesrunde: { $days }
door-replays = Replays
door-mods = Mods
door-quit = Ende
stall-open-menu = Menü öffnen
stall-play = Spielen
attract-click = Zum Spielen klicken
attract-key = Drück eine Taste
attract-button = Drück einen Knopf
about-introduction = Popcade { $version }: die Spielhalle am Meer, in der alles ploppt.
about-licence-heading = Freie Software
about-licence = Unter MIT oder Apache-2.0
about-lettering-heading = Schrift
about-lettering = Noto Sans, von Google
about-instruments-heading = Instrumente
about-instruments = Fluid R3, von Frank Wen
help-play = Los geht’s
help-aim = Zielen
help-point = Zeigen
help-either = { $pointer } oder { $keys }
round-ready = Bereit…
round-go = Los!
zoom-in = Näher
zoom-out = Weiter weg
round-slowed = Auf { $percent } % gebremst, um mitzuhalten
round-by-bot = Bot spielt
round-by-replay = Replay
round-taken-over = Übernommen
ghost-ahead = +{ $points }
ghost-behind = −{ $points }
resuming-title = Einen Moment
resuming-text = Dein Spielstand wird gesucht…
resuming-failed = Dieser Lauf lässt sich nicht fortsetzen. { $cause }
unfinished-run-title = Offener Lauf
unfinished-run = Dein Lauf steht bei Level { $level }, Punktestand { $score }. Ein neues Spiel beendet ihn.
unfinished-run-waiting = Ein früherer Lauf steht bei Level { $level }, Punktestand { $score }. Er bleibt bei einem neuen Spiel erhalten.
unfinished-runs-title = Offene Läufe
unfinished-runs = Du hast hier { $runs } offene Läufe. Setze einen fort, die anderen warten.
unfinished-runs-choice = Level { $level }, Punkte: { $score }
exit-leave-title = Runde verlassen
exit-loses-match = Der Stand des Matches geht verloren.
exit-loses-run = Du verlierst diesen Lauf, der bei Level { $level } steht.
exit-loses-stage = Du verlierst deine Punkte aus diesem Level ({ $points }).
exit-loses-score = Du verlierst deinen Punktestand von { $score }.
pause-title = Pause
pause-resume = Weiter
ending-won = Geschafft!
ending-lost = Spiel vorbei
ending-time-up = Zeit ist um!
ending-cut-short = Ende
ending-total = Gesamt
ending-record = Neuer Rekord!
ending-place = Platz { $place }, Rekord { $best }
ending-name = Name: { $name }
ending-retry = Nochmal
ending-watch-again = Erneut ansehen
ending-next = Nächstes Level
ending-restart-stage = Level gratis neu starten
name-of-player = Dein Name
name-is-empty = Gib einen Namen ein.
name-hint = Tippe oder wähle die Buchstaben.
name-pad-hint = <confirm> tippt, <erase> löscht, <pause> speichert
scores-row = Platz { $place }: { $name }, { $score }
scores-rounds =
    { $rounds ->
        [0] Der erste Platz ist frei
        [one] Einmal gespielt
       *[other] { $rounds }-mal gespielt
    }
scores-turns =
    { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Züge
    }
scores-full-guide = Hilfe
scores-slowed = langsam
title-hero = Bubble Hero
title-boomshine = Son of Boomshine
title-sushi = Sushi Gone
title-dingle = Dingle Pop
title-balloon = Pop the Balloon
title-night = Nachtlauf
title-matches = Gemeinsam
