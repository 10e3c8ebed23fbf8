## The Night Run, and endless play.

door-night-run = Night Run
night-rules = One night at the fair: twelve stops in three acts, and a boss at the end of each. At every stop you choose one of three rounds. Win it, and you take a charm, which works for you in every game until dawn. Lose it, and one of your lanterns goes out. The run is saved as you play.
night-help-choose = Choose
night-help-click = Click a card

## The menu

night-which = Night
night-name = Night { $night } of { $nights }
night-1 = Twelve stops in five games, with three lives. Every win brings a charm.
night-2 = Every goal is larger.
night-3 = Every goal is larger, and the bosses are tougher still.
night-4 = As the third night, and no prize gives a life back.
night-5 = As the fourth night, with goals that are larger again.
night-6 = As the fifth night, with only two lives.
night-closed = Win night { $night } to open this one.
night-no-best = No score yet
night-start = Start the run
night-daily = Daily run
night-charms = Charms
night-waiting =
    { $lives ->
        [one] Your run on night { $night } waits, with one life left.
       *[other] Your run on night { $night } waits, with { $lives } lives left.
    }
night-closed-charm = A closed charm
night-opens-after =
    { $stops ->
        [one] Win one more stop to open this charm.
       *[other] Win { $stops } more stops to open this charm.
    }
night-charm-opened = A new charm for your next run: { $name }

## Between rounds

night-act-1 = Dusk
night-act-2 = Midnight
night-act-3 = The small hours
night-heading = { $act }: { $task }
night-choose-stall = choose a stall
night-choose-boss = choose your boss
night-take-a-charm = Take a charm
night-your-charms = Your charms
night-no-charms = Every win brings a charm.
night-preparing = The stalls are opening…
night-route = The night
night-stop = Stop { $stop } of { $stops }
night-lives = Lives
night-offer = { $game }: { $goal }. The twist is { $twist }.
night-charm = The charm { $name }: { $text }
night-several = { $name }, { $count } of them
night-rare = Rare
night-held = You have { $count }
night-prize = Prize
night-prize-tickets = A charm, and { $tickets } tickets.
night-prize-rare = A rare charm.
night-prize-twin = Two of the charm that you take.
night-prize-life = A charm, and a life back.

## In a round

night-more = +{ $percent }%
night-less = −{ $percent }%
night-lives-left =
    { $lives ->
        [0] That was your last life
        [one] One life left
       *[other] { $lives } lives left
    }

## Leaving, and the end

night-leave-title = Leave the fair?
night-leave-question = The run is saved, and will go on from this very moment.
night-unsaved = This run keeps no score, and is not saved.
night-save-and-leave = Leave for now
night-give-up = Give up
night-restart-question = This ends the run and begins another. You will lose its charms and its score.
night-won = You saw the dawn!
night-ended = Out at stop { $stop }
night-opened = Night { $night } is open
night-again = Another run

## Endless

endless-rows = Rows
endless-next-row = Row { $row } comes in
endless = Endless
endless-lives = Escapes left
endless-wave = Wave { $wave }

## Together

co-op = Co-op
together-pad-joined = A pad has joined as player { $player }
together-player = Player { $player }
together-set-up = Set up! +{ $points }
together-set-up-factor = Set up! ×2
together-first-keys = <p1-left><p1-right> aim, <p1-fire> shoots
together-second-keys = <p2-left><p2-right> aim, <p2-fire> shoots
together-join = To join, press a key or a button on a pad.
together-set-ups = Set-ups
endless-over = The rows have won
together-pointer = Pointer is player 2
