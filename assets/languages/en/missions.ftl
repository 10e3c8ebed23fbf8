### Missions: their goals and limits, how they end, their gallery, and the lessons on pieces.

## The goal display. It changes all through a round, so its messages choose no plural form, which would allocate.

mission-clear = Clear
mission-score = Score
mission-collect = Collect
mission-rescue = Rescue
mission-survive = Survive
mission-boss = Boss
mission-shots = Shots
mission-steps = Steps
mission-clicks = Clicks
mission-time = Time
mission-misses = Lives
mission-stars = Stars
mission-left = { $count } left
mission-share = { $part } / { $whole }

## The goal in a sentence

mission-goal = Goal
mission-start-by-pointer = Click or tap to begin
mission-start-by-keys = <fire> begins
mission-task-clear = Clear the field
mission-task-score =
    { $points ->
        [one] Score { $points } point
       *[other] Score { $points } points
    }
mission-task-collect =
    { $count ->
        [one] Collect this
       *[other] Collect these
    }
mission-task-rescue =
    { $count ->
        [one] Rescue this one
       *[other] Rescue these
    }
mission-task-boss = Beat the boss
mission-task-survive = Hold out for { $limit }
mission-task-within = { $task } in { $limit }
mission-so-many-shots =
    { $count ->
        [one] { $count } shot
       *[other] { $count } shots
    }
mission-so-many-steps =
    { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }
mission-so-many-clicks =
    { $count ->
        [one] { $count } click
       *[other] { $count } clicks
    }
mission-so-many-seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
mission-so-many-misses =
    { $count ->
        [one] { $count } life: do not miss
       *[other] { $count } lives: each miss costs one
    }

## The end of a mission

mission-won = Mission won!
mission-out-of-shots = Out of shots
mission-out-of-steps = Out of steps
mission-out-of-clicks = Out of clicks
mission-out-of-time = Out of time
mission-out-of-misses = Too many misses
mission-short-of-nothing = You met the goal, but the round was not won
mission-short-of-clear =
    { $count ->
        [one] Only { $count } was left to clear
       *[other] { $count } were left to clear
    }
mission-short-of-score =
    { $points ->
        [one] You needed { $points } more point
       *[other] You needed { $points } more points
    }
mission-short-of-collect = Still to collect
mission-short-of-rescue = Still to rescue
mission-short-of-boss = The boss had { $health } health left
mission-short-of-survive = You had { $limit } still to go
mission-star-for-win = Win

## The lucky dip

lucky-dip-question = How hard shall your mission be?
lucky-dip-making = Making your mission…
lucky-dip-breezy = Breezy
lucky-dip-gentle = Gentle
lucky-dip-medium = Medium
lucky-dip-hard = Hard
lucky-dip-fierce = Fierce

## Lessons on pieces

pieces = Pieces
pieces-of-level = Pieces in this level
pieces-new =
    { $count ->
        [one] A new piece!
       *[other] New pieces!
    }
pieces-next = Next
pieces-skip = Skip
pieces-page = Page
pieces-page-of = Page { $page } of { $pages }
