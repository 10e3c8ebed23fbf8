door-night-run = Nachtlauf
night-rules = Eine Nacht auf dem Rummel: zwölf Stationen in drei Akten, jeder mit einem Boss am Ende. An jeder Station wählst du eine von drei Runden. Gewinnst du, bekommst du einen Talisman, der bis zum Morgen in jedem Spiel wirkt. Verlierst du, erlischt eine deiner Laternen. Der Lauf wird ständig gespeichert.
night-help-choose = Wählen
night-help-click = Karte anklicken
night-which = Nacht
night-name = Nacht { $night } von { $nights }
night-1 = Zwölf Stationen in fünf Spielen, mit drei Leben. Jeder Sieg bringt einen Talisman.
night-2 = Jedes Ziel ist höher.
night-3 = Jedes Ziel ist höher, und die Bosse sind noch zäher.
night-4 = Wie die dritte Nacht, und kein Preis gibt ein Leben zurück.
night-5 = Wie die vierte Nacht, mit noch höheren Zielen.
night-6 = Wie die fünfte Nacht, mit nur zwei Leben.
night-closed = Gewinne Nacht { $night }, um diese zu öffnen.
night-no-best = Kein Rekord
night-start = Lauf starten
night-daily = Tageslauf
night-charms = Talismane
night-waiting =
    { $lives ->
        [one] Dein Lauf in Nacht { $night } wartet, mit einem Leben.
       *[other] Dein Lauf in Nacht { $night } wartet, mit { $lives } Leben.
    }
night-closed-charm = Gesperrter Talisman
night-opens-after =
    { $stops ->
        [one] Gewinne noch eine Station für diesen Talisman.
       *[other] Gewinne noch { $stops } Stationen für diesen Talisman.
    }
night-charm-opened = Neuer Talisman für deinen nächsten Lauf: { $name }
night-act-1 = Abend
night-act-2 = Mitternacht
night-act-3 = Morgengrauen
night-heading = { $act }: { $task }
night-choose-stall = Wähle eine Bude
night-choose-boss = Wähle deinen Boss
night-take-a-charm = Talisman wählen
night-your-charms = Deine Talismane
night-no-charms = Jeder Sieg bringt einen Talisman.
night-preparing = Die Buden öffnen…
night-route = Die Nacht
night-stop = Station { $stop }/{ $stops }
night-lives = Leben
night-offer = { $game }: { $goal }. Sonderregel: { $twist }.
night-charm = Talisman { $name }: { $text }
night-several = { $name }, { $count } Stück
night-rare = Selten
night-held = Du hast { $count }
night-prize = Preis
night-prize-tickets = Ein Talisman und { $tickets } Tickets.
night-prize-rare = Seltener Talisman.
night-prize-twin = Dein gewählter Talisman, doppelt.
night-prize-life = Ein Talisman und ein Leben.
night-more = +{ $percent } %
night-less = −{ $percent } %
night-lives-left =
    { $lives ->
        [0] Das war dein letztes Leben
        [one] Noch ein Leben
       *[other] Noch { $lives } Leben
    }
night-leave-title = Rummel verlassen?
night-leave-question = Der Lauf ist gespeichert und geht genau hier weiter.
night-unsaved = Dieser Lauf wird weder gewertet noch gespeichert.
night-save-and-leave = Später weiter
night-give-up = Aufgeben
night-restart-question = Das beendet den Lauf und startet einen neuen. Du verlierst seine Talismane und Punkte.
night-won = Der Morgen ist da!
night-ended = Aus bei Station { $stop }
night-opened = Nacht { $night } ist offen
night-again = Neuer Lauf
endless-rows = Reihen
endless-next-row = Reihe { $row } kommt in
endless = Endlos
endless-lives = Noch erlaubt
endless-wave = Welle { $wave }
co-op = Koop
together-pad-joined = Ein Pad ist als Spieler { $player } dabei
together-player = Spieler { $player }
together-set-up = Vorlage! +{ $points }
together-set-up-factor = Vorlage! ×2
together-first-keys = <p1-left><p1-right> zielt, <p1-fire> schießt
together-second-keys = <p2-left><p2-right> zielt, <p2-fire> schießt
together-join = Zum Mitspielen Taste oder Pad-Knopf drücken.
together-set-ups = Vorlagen
endless-over = Die Reihen siegen
together-pointer = Maus ist Spieler 2
