mission-clear = Räumen
mission-score = Punkte
mission-collect = Sammeln
mission-rescue = Retten
mission-survive = Aushalten
mission-boss = Boss
mission-shots = Schüsse
mission-steps = Züge
mission-clicks = Klicks
mission-time = Zeit
mission-misses = Leben
mission-stars = Sterne
mission-left = noch { $count }
mission-share = { $part } / { $whole }
mission-goal = Ziel
mission-start-by-pointer = Start per Klick oder Tippen
mission-start-by-keys = <fire> startet
mission-task-clear = Räume das Feld
mission-task-score =
    { $points ->
        [one] Erziele { $points } Punkt
       *[other] Erziele { $points } Punkte
    }
mission-task-collect =
    { $count ->
        [one] Sammle das hier
       *[other] Sammle all das
    }
mission-task-rescue =
    { $count ->
        [one] Rette das hier
       *[other] Rette sie alle
    }
mission-task-boss = Besiege den Boss
mission-task-survive = Halte { $limit } durch
mission-task-within = { $task } – du hast { $limit }
mission-so-many-shots =
    { $count ->
        [one] { $count } Schuss
       *[other] { $count } Schüsse
    }
mission-so-many-steps =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
mission-so-many-clicks =
    { $count ->
        [one] { $count } Klick
       *[other] { $count } Klicks
    }
mission-so-many-seconds =
    { $count ->
        [one] { $count } Sekunde
       *[other] { $count } Sekunden
    }
mission-so-many-misses =
    { $count ->
        [one] { $count } Leben: bloß kein Patzer
       *[other] { $count } Leben: Jeder Patzer kostet eins
    }
mission-won = Mission erfüllt!
mission-out-of-shots = Kein Schuss mehr
mission-out-of-steps = Kein Zug mehr
mission-out-of-clicks = Kein Klick mehr
mission-out-of-time = Zeit ist um
mission-out-of-misses = Zu viele Patzer
mission-short-of-nothing = Ziel erreicht, aber die Runde nicht gewonnen
mission-short-of-clear =
    { $count ->
        [one] Nur { $count } war noch übrig
       *[other] { $count } waren noch übrig
    }
mission-short-of-score =
    { $points ->
        [one] Dir fehlte { $points } Punkt
       *[other] Dir fehlten { $points } Punkte
    }
mission-short-of-collect = Noch zu sammeln
mission-short-of-rescue = Noch zu retten
mission-short-of-boss = Der Boss hatte noch { $health } Energie
mission-short-of-survive = Du hattest noch { $limit } vor dir
mission-star-for-win = Sieg
lucky-dip-question = Wie schwer soll deine Mission sein?
lucky-dip-making = Deine Mission entsteht…
lucky-dip-breezy = Locker
lucky-dip-gentle = Leicht
lucky-dip-medium = Mittel
lucky-dip-hard = Schwer
lucky-dip-fierce = Heftig
pieces = Elemente
pieces-of-level = Elemente im Level
pieces-new =
    { $count ->
        [one] Neues Element!
       *[other] Neue Elemente!
    }
pieces-next = Weiter
pieces-skip = Überspringen
pieces-page = Seite
pieces-page-of = Seite { $page } von { $pages }
