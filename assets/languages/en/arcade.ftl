### The front door, and the screens that every game's rounds share.

door-daily = Daily round
door-daily-streak = Daily round: { $days }
door-replays = Replays
door-mods = Mods
door-quit = Quit
stall-open-menu = Open the menu
stall-play = Play
attract-click = Click to play
attract-key = Press any key
attract-button = Press any button

about-introduction = Popcade { $version }: a seaside arcade of popping games.
about-licence-heading = Free software
about-licence = Under MIT or Apache-2.0
about-lettering-heading = Lettering
about-lettering = Noto Sans, by Google
about-instruments-heading = Instruments
about-instruments = Fluid R3, by Frank Wen

## Help

help-play = Let's play
help-aim = Aim
help-point = Point
help-either = { $pointer }, or { $keys }

## A round

round-ready = Ready…
round-go = Go!
zoom-in = Zoom in
zoom-out = Zoom out
round-slowed = Slowed to { $percent }% to keep up
round-by-bot = Bot playing
round-by-replay = Replay
round-taken-over = Taken over
ghost-ahead = +{ $points }
ghost-behind = −{ $points }
resuming-title = Catching up
resuming-text = Finding where you left off…
resuming-failed = That run cannot be continued. { $cause }
unfinished-run-title = Unfinished run
unfinished-run = Your run has reached level { $level }, with a score of { $score }. A new game ends it.
unfinished-run-waiting = An earlier run has reached level { $level }, with a score of { $score }. It is kept if you begin a new game.
unfinished-runs-title = Unfinished runs
unfinished-runs = You have { $runs } unfinished runs here. Choose one to continue, and the rest will wait.
unfinished-runs-choice = Level { $level }, score { $score }
exit-leave-title = Leave the round
exit-loses-match = You will lose the match as it stands.
exit-loses-run = You will lose this run, which has reached level { $level }.
exit-loses-stage = You will lose the { $points } that you have scored in this level.
exit-loses-score = You will lose your score of { $score }.
pause-title = Paused
pause-resume = Resume

## Its end

ending-won = Cleared!
ending-lost = Game over
ending-time-up = Time's up!
ending-cut-short = The end
ending-total = Total
ending-record = New best!
ending-place = Place { $place }, best { $best }
ending-name = Name: { $name }
ending-retry = Retry
ending-watch-again = Watch again
ending-next = Next level
ending-restart-stage = Restart level, for free

name-of-player = Your name
name-is-empty = Type a name.
name-hint = Type, or pick the letters.
name-pad-hint = <confirm> types, <erase> erases, <pause> saves

scores-row = Place { $place }: { $name }, { $score }
scores-rounds =
    { $rounds ->
        [0] The first place is free
        [one] Played once
       *[other] Played { $rounds } times
    }
scores-turns =
    { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
scores-full-guide = guide
scores-slowed = slow

## The games

title-hero = Bubble Hero
title-boomshine = Son of Boomshine
title-sushi = Sushi Gone
title-dingle = Dingle Pop
title-balloon = Pop the Balloon
title-night = Night Run
title-matches = Together
