sushi-play = Spielen
sushi-learn = Spielen lernen
sushi-skip-tutorial = Tutorial auslassen
sushi-mall = Shop
sushi-pets = Tiere
sushi-back = Zurück
sushi-wallet = Zum Shop. Kraft: { $strength }. Gold: { $gold }. Diamanten: { $diamonds }.
sushi-modes-title = Modus wählen
sushi-leisure = Gemütlich
sushi-leisure-summary = Lass dir Zeit. Erreiche jedes Levelziel, bevor die Züge ausgehen.
sushi-challenge = Challenge
sushi-challenge-summary = Sei flink. Hol in einer Minute möglichst viele Punkte, mit Combos.
sushi-no-best = Kein Rekord
sushi-level = Level { $level }
sushi-reach = Ziel
sushi-level-price = Ein Spiel kostet 1 Kraft. Training ist gratis, bringt aber nichts ein.
sushi-level-carried =
    { $score ->
        [one] Du bringst { $score } Punkt mit. Ein neues Spiel beendet den Lauf.
       *[other] Du bringst { $score } Punkte mit. Ein neues Spiel beendet den Lauf.
    }
sushi-challenge-task =
    { $seconds ->
        [one] Hol viele Punkte in { $seconds } Sekunde
       *[other] Hol viele Punkte in { $seconds } Sekunden
    }
sushi-skills-heading = Talente für die nächste Runde
sushi-practice = Training
sushi-start-prepaid = Start: schon bezahlt
sushi-buy-strength = 1 kaufen
sushi-out-of-strength = Du hast keine Kraft mehr, also trainierst du nur.
sushi-supplies = Vorräte
sushi-upgrades = Upgrades
sushi-buy-for-gold = { $ware } für { $gold } Gold kaufen
sushi-buy-for-diamonds =
    { $diamonds ->
        [one] { $ware } für { $diamonds } Diamant kaufen
       *[other] { $ware } für { $diamonds } Diamanten kaufen
    }
sushi-buy-for-both =
    { $diamonds ->
        [one] { $ware } für { $gold } Gold und { $diamonds } Diamant kaufen
       *[other] { $ware } für { $gold } Gold und { $diamonds } Diamanten kaufen
    }
sushi-skill-ready = Bereit
sushi-top-level = Max.
sushi-cooldown =
    { $seconds ->
        [one] Lädt in { $seconds } Sekunde auf
       *[other] Lädt in { $seconds } Sekunden auf
    }
sushi-cooldown-upgrade =
    { $seconds ->
        [one] Lädt in { $seconds } Sekunde auf statt in { $now }
       *[other] Lädt in { $seconds } statt { $now } Sekunden auf
    }
sushi-slice = Messer
sushi-slice-effect = Zerschneide 5 Sekunden lang alles
sushi-picky = Gourmet
sushi-picky-effect = Holt die häufigste Sorte
sushi-bang = Peng Peng Peng
sushi-bang-short = Peng
sushi-bang-effect = Drei Bomben landen und zünden
sushi-gold-finger = Goldfinger
sushi-gold-finger-effect = Macht alles Sushi zu Goldmünzen
sushi-resurrection = Zweite Chance
sushi-resurrection-effect = Fünf Züge mehr, wenn es nicht reicht
sushi-strength = Kraft
sushi-strength-effect = Bezahlt ein neues Spiel
sushi-score-up = Punkteplus
sushi-score-up-effect = 10 % mehr Punkte
sushi-time-reverse = Zeitsprung
sushi-time-reverse-effect = Jede Uhr gibt 6 Sekunden zurück
sushi-easy-combo = Combo-Hilfe
sushi-easy-combo-effect = Combos halten 3,5 Sekunden
sushi-death-bomb = Schlussknall
sushi-death-bomb-effect = Eine letzte Explosion am Ende
sushi-miso = Miso
sushi-miso-effect = Wischt die untersten Reihen weg
sushi-yuzu = Yuzu
sushi-yuzu-effect = Bellt sein Lieblingssushi herbei
sushi-fugu = Fugu
sushi-fugu-effect = Macht Sushi zu Wasabibomben
sushi-adopt = Kaufen
sushi-adopt-for = Kaufen für
sushi-pet-choose = Wählen
sushi-pet-chosen = Gewählt
sushi-pet-rows = Reihen
sushi-pet-blocks = Steine
sushi-pet-appetite = Bereit nach
sushi-pet-figure = { $name }: { $now }
sushi-pet-figure-next = { $name }: { $now }, dann { $next }
sushi-level-of = Level { $level } von { $levels }
sushi-target = Ziel { $target }
sushi-target-reached = Ziel erreicht
sushi-target-raised = Ziel erhöht
sushi-target-raised-reason = Du liegst weit vorn, daher ist das Ziel dein Punktestand plus { $gain }.
sushi-steps = Züge
sushi-time = Zeit
sushi-time-gained = +6
sushi-combo = Combo { $steps }
sushi-combo-factor = ×{ $whole },{ $tenths }
sushi-pet-call = { $pet } rufen
sushi-pet-ready-click = Bereit! Klick!
sushi-pet-ready-key = Bereit! <item5>
sushi-prop-in-mall = Nichts mehr da. Der Shop hat Nachschub.
sushi-prop-not-given = In dieser Runde nicht dabei.
sushi-shuffle = Kein Zug. Mischen!
sushi-level-passed = Level { $level } geschafft
sushi-reward-gold = +{ $gold } Gold
sushi-reward-diamonds =
    { $diamonds ->
        [one] +{ $diamonds } Diamant
       *[other] +{ $diamonds } Diamanten
    }
sushi-reward-practice = Training bringt nichts ein
sushi-level-task =
    { $steps ->
        [one] Erreiche { $target } in { $steps } Zug
       *[other] Erreiche { $target } in { $steps } Zügen
    }
sushi-offer = Noch { $points } nötig. { $steps } Züge mehr?
sushi-offer-free-restart = Oder lehne ab und starte das Level gratis neu.
sushi-offer-decline = Nein danke
sushi-offer-use = 1 von { $stock } nutzen
sushi-offer-none = Keine mehr
sushi-offer-balance = Du hast { $gold } Gold
sushi-score = Punkte
sushi-streak = Serie
sushi-streak-hint = Ketten ab { $length }
sushi-fever = Fieber
sushi-fever-left = Fieber: noch { $links }
sushi-fever-news = Fieber!
sushi-goal-met = Serviert!
sushi-played-steps = Gespielte Züge
sushi-played-seconds = Gespielte Sekunden
sushi-spare-steps = Züge übrig
sushi-spare-seconds = Sekunden übrig
sushi-item-salmon = Lachs
sushi-item-maki = Maki
sushi-item-onigiri = Onigiri
sushi-item-tamago = Tamago
sushi-item-temaki = Temaki
sushi-item-octopus = Oktopus
sushi-item-special = Spezial
sushi-item-ice = Eis
sushi-item-crate = Kisten
sushi-item-wasabi = Wasabi
sushi-item-dish = Gerichte
sushi-item-crab = König Krabbe
sushi-piece-orders-heading = Bestellung
sushi-piece-orders = Sammle das Bestellte per Kette oder Explosion. Gesuchtes Sushi trägt einen Bon.
sushi-piece-shaped-board-heading = Formbretter
sushi-piece-shaped-board = Keine Kette quert eine Lücke im Brett, aber Steine fallen hindurch.
sushi-piece-ice-heading = Eis
sushi-piece-ice = Räume das Sushi auf einem Eisfeld ab, und das Eis bricht. Dickes Eis braucht das zweimal.
sushi-piece-crate-heading = Kisten
sushi-piece-crate = Eine Kette daneben oder eine Explosion zerbricht die Kiste. Eisenbänder halten einen Treffer mehr aus.
sushi-piece-dish-heading = Gerichte
sushi-piece-dish = Räume ab, was unter einem Gericht liegt. Am Fuß seiner Spalte wird es serviert.
sushi-piece-conveyor-heading = Laufbänder
sushi-piece-conveyor = Nach jedem Zug trägt ein Band seine Steine ein Feld weiter, immer im Kreis.
sushi-piece-wasabi-heading = Wuchernder Wasabi
sushi-piece-wasabi = Eine Kette daneben oder eine Explosion wischt Wasabi weg. Nach einem Zug, der keinen entfernt, wuchert er.
sushi-piece-fever-heading = Fieber
sushi-piece-fever = Lange Ketten füllen die Leiste. Die nächsten drei Ketten nehmen dann alles daneben mit und zählen doppelt.
sushi-piece-crab-heading = König Krabbe
sushi-piece-crab = Jeder Stein, den du um ihn abräumst, schadet ihm. Dann läuft er zum markierten Feld.
sushi-new-game-ends-run = Ein neues Spiel beendet diesen Lauf bei Level { $level }.
sushi-new-game-costs = Ein neues Spiel beendet diesen Lauf bei Level { $level } und kostet 1 Kraft.
sushi-leave-run-title = Lauf verlassen
sushi-leave-run = Eine Pause bewahrt deinen Lauf, wie er nach Level { $level } war. Beendest du ihn, bleibt es beim Punktestand von { $score }.
sushi-quit-run = Beenden
sushi-take-break = Pause machen
sushi-leave-loses-fee = Du verlierst die 1 Kraft, die diese Runde gekostet hat.
sushi-restart-loses-fee = Du verlierst die 1 Kraft, die diese Runde gekostet hat. Eine neue kostet noch einmal so viel.
sushi-leave-also-loses-fee = { $loss } Du verlierst auch die 1 Kraft, die diese Runde gekostet hat.
sushi-restart-also-loses-fee = { $loss } Du verlierst auch die 1 Kraft, die diese Runde gekostet hat. Eine neue kostet noch einmal so viel.
sushi-ending-taught = Gut gemacht!
sushi-ending-won = Alles weg!
sushi-ending-lost = Kein Zug mehr
sushi-ending-quit = Lauf vorbei
sushi-gold = Gold
sushi-diamonds = Diamanten
sushi-restart-game = Neu starten
sushi-play-again = Noch einmal
sushi-play-leisure = Gemütlich spielen
sushi-tutorial-heading = Lektion { $lesson } von { $lessons }
sushi-tutorial-fire-key = Feuer ist <fire>
sushi-tutorial-passed = Lecker!
sushi-tutorial-link = Zieh durch drei oder mehr einer Sorte und lass los. Auch schräg zählt.
sushi-tutorial-link-keys = Drück Feuer, geh durch drei oder mehr einer Sorte und drück erneut.
sushi-tutorial-run = Eine gerade Reihe ab drei verschwindet per Doppelklick. Probier es.
sushi-tutorial-run-keys = Eine gerade Reihe ab drei verschwindet, wenn du darauf zweimal Feuer drückst.
sushi-tutorial-long = Längere Ketten bringen viel mehr. Verbinde sieben oder mehr für einen Spezialstein.
sushi-tutorial-special = Klick den Spezialstein an, um ihn zu zünden.
sushi-tutorial-special-keys = Drück Feuer auf dem Spezialstein, um ihn zu zünden.
sushi-tutorial-prop = Helfer kosten keinen Zug. Hol mit dem Gourmet unten die häufigste Sorte.
sushi-tutorial-pet = Dein Tier lädt sich mit seinem Lieblingssushi auf. Jetzt ist es bereit: Klick es an!
sushi-tutorial-pet-keys = Dein Tier lädt sich mit seinem Lieblingssushi auf. Jetzt ist es bereit: Ruf es!
sushi-lesson-link-heading = Drei oder mehr
sushi-lesson-link = Zieh durch Sushi einer Sorte, auch schräg. Längere Ketten bringen viel mehr.
sushi-lesson-run-heading = Gerade Reihen
sushi-lesson-run = Drück zweimal auf eine gerade Reihe ab drei, um sie sofort zu nehmen.
sushi-lesson-specials-heading = Spezialsteine
sushi-lesson-specials = Ketten ab sieben geben einen Spezialstein. Drück ihn zum Zünden.
sushi-help-more = Gemütlich: Erreiche jedes Ziel, bevor die Züge ausgehen. Challenge: Hol in einer Minute möglichst viele Punkte.
sushi-help-link = Kette
sushi-help-slide = Ziehen
sushi-help-props = Helfer
sushi-help-click = Klick
sushi-help-pet = Tier
sushi-help-click-pet = Anklicken

sushi-spoken-keys = Die Pfeiltasten bewegen. <fire> beginnt eine Kette, die Pfeiltasten fügen gleiches Sushi hinzu, und <fire> beendet sie. Eine Kette braucht mindestens 3.
sushi-spoken-offer-keys = <confirm> für Ja, <back> für Nein.
sushi-spoken-pet-ready = Dein Tier ist bereit: <item5>
sushi-spoken-standing = Punkte: { $score } von { $target }. Züge übrig: { $steps }.
sushi-spoken-score = Punkte: { $score }.
sushi-spoken-row = Reihe { $row }: { $blocks }
sushi-spoken-cell = { $block }, Reihe { $row }, Spalte { $column }.
sushi-spoken-group = Gruppe: { $count }.
sushi-spoken-link = Kette: { $count }.
sushi-spoken-ways = Passend: { $ways }.
sushi-spoken-up-left = oben links
sushi-spoken-up = oben
sushi-spoken-up-right = oben rechts
sushi-spoken-left = links
sushi-spoken-right = rechts
sushi-spoken-down-left = unten links
sushi-spoken-down = unten
sushi-spoken-down-right = unten rechts
