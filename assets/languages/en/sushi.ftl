### Sushi Gone.

## Menus

sushi-play = Play
sushi-learn = Learn to play
sushi-skip-tutorial = Skip the tutorial
sushi-mall = Mall
sushi-pets = Pets
sushi-back = Back
sushi-wallet = Open the Mall. Strength: { $strength }. Gold: { $gold }. Diamonds: { $diamonds }.
sushi-modes-title = Pick a mode
sushi-leisure = Leisure
sushi-leisure-summary = Take your time. Reach each level's target within its steps.
sushi-challenge = Challenge
sushi-challenge-summary = Be quick. Score all you can in a minute, with combos.
sushi-no-best = No best yet

## Before a round

sushi-level = Level { $level }
sushi-reach = Reach
sushi-level-price = A game costs 1 strength. Practice is free, and pays nothing.
sushi-level-carried =
    { $score ->
        [one] You carry { $score } point. Any new game ends this run.
       *[other] You carry { $score } points. Any new game ends this run.
    }
sushi-challenge-task =
    { $seconds ->
        [one] Score all you can in { $seconds } second
       *[other] Score all you can in { $seconds } seconds
    }
sushi-skills-heading = Skills for the coming round
sushi-practice = Practice
sushi-start-prepaid = Start: already paid
sushi-buy-strength = Buy one
sushi-out-of-strength = You are out of strength, so this is practice.

## The Mall

sushi-supplies = Supplies
sushi-upgrades = Upgrades
sushi-buy-for-gold = Buy { $ware } for { $gold } gold
sushi-buy-for-diamonds =
    { $diamonds ->
        [one] Buy { $ware } for { $diamonds } diamond
       *[other] Buy { $ware } for { $diamonds } diamonds
    }
sushi-buy-for-both =
    { $diamonds ->
        [one] Buy { $ware } for { $gold } gold and { $diamonds } diamond
       *[other] Buy { $ware } for { $gold } gold and { $diamonds } diamonds
    }
sushi-skill-ready = Ready
sushi-top-level = Top
sushi-cooldown =
    { $seconds ->
        [one] Cools down in { $seconds } second
       *[other] Cools down in { $seconds } seconds
    }
sushi-cooldown-upgrade =
    { $seconds ->
        [one] Cools down in { $seconds } second, not { $now }
       *[other] Cools down in { $seconds } seconds, not { $now }
    }

sushi-slice = Slice
sushi-slice-effect = Cut all you sweep over, for 5 seconds
sushi-picky = Picky
sushi-picky-effect = Takes all of the commonest kind
sushi-bang = Bang Bang Bang
sushi-bang-short = Bang
sushi-bang-effect = Three bombs land and go off
sushi-gold-finger = Gold Finger
sushi-gold-finger-effect = Turns all sushi into gold coins
sushi-resurrection = Resurrection
sushi-resurrection-effect = Five more steps, when you fall short
sushi-strength = Strength
sushi-strength-effect = Pays for one new game

sushi-score-up = Score Up
sushi-score-up-effect = 10% more score
sushi-time-reverse = Time Reverse
sushi-time-reverse-effect = Each clock gives back 6 seconds
sushi-easy-combo = Easy Combo
sushi-easy-combo-effect = Combos last 3.5 seconds
sushi-death-bomb = Death Bomb
sushi-death-bomb-effect = A last blast when time is up

## Pets

sushi-miso = Miso
sushi-miso-effect = Swipes rows off the bottom
sushi-yuzu = Yuzu
sushi-yuzu-effect = Barks sushi into his favourite
sushi-fugu = Fugu
sushi-fugu-effect = Puffs sushi into wasabi bombs
sushi-adopt = Adopt
sushi-adopt-for = Adopt for
sushi-pet-choose = Choose
sushi-pet-chosen = Chosen
sushi-pet-rows = Rows
sushi-pet-blocks = Blocks
sushi-pet-appetite = Ready after
sushi-pet-figure = { $name }: { $now }
sushi-pet-figure-next = { $name }: { $now }, next { $next }

## A round

sushi-level-of = Level { $level } of { $levels }
sushi-target = Target { $target }
sushi-target-reached = Target reached
sushi-target-raised = Target raised
sushi-target-raised-reason = You are well ahead, so the target is your score plus { $gain }.
sushi-steps = Steps
sushi-time = Time
sushi-time-gained = +6
sushi-combo = Combo { $steps }
sushi-combo-factor = ×{ $whole }.{ $tenths }
sushi-pet-call = Call { $pet }
sushi-pet-ready-click = Ready! Click it
sushi-pet-ready-key = Ready! <item5>
sushi-prop-in-mall = You have none. The Mall sells it.
sushi-prop-not-given = You have none in this round.
sushi-shuffle = No moves. Shuffle!

sushi-level-passed = Level { $level } passed
sushi-reward-gold = +{ $gold } gold
sushi-reward-diamonds =
    { $diamonds ->
        [one] +{ $diamonds } diamond
       *[other] +{ $diamonds } diamonds
    }
sushi-reward-practice = Practice pays nothing
sushi-level-task =
    { $steps ->
        [one] Reach { $target } in { $steps } step
       *[other] Reach { $target } in { $steps } steps
    }

sushi-offer = { $points } short. Take { $steps } more steps?
sushi-offer-free-restart = Or say no, and restart the level for free.
sushi-offer-decline = No thanks
sushi-offer-use = Use 1 of { $stock }
sushi-offer-none = None left
sushi-offer-balance = You have { $gold } gold

## Missions

sushi-score = Score
sushi-streak = Streak
sushi-streak-hint = Link { $length } or more
sushi-fever = Fever
sushi-fever-left = Fever: { $links } left
sushi-fever-news = Fever!
sushi-goal-met = Order up!
sushi-played-steps = Steps played
sushi-played-seconds = Seconds played
sushi-spare-steps = Spare steps
sushi-spare-seconds = Spare seconds
sushi-item-salmon = Salmon
sushi-item-maki = Maki
sushi-item-onigiri = Onigiri
sushi-item-tamago = Tamago
sushi-item-temaki = Temaki
sushi-item-octopus = Octopus
sushi-item-special = Specials
sushi-item-ice = Ice
sushi-item-crate = Crates
sushi-item-wasabi = Wasabi
sushi-item-dish = Dishes
sushi-item-crab = King Crab

## The pieces' lessons

sushi-piece-orders-heading = Orders
sushi-piece-orders = Collect what the order asks for, by a link or a blast. Wanted sushi wear a ticket.
sushi-piece-shaped-board-heading = Shaped boards
sushi-piece-shaped-board = No link crosses a gap in the tray, but blocks fall past it.
sushi-piece-ice-heading = Ice
sushi-piece-ice = Clear the sushi in a frozen cell to break its ice. Thick ice takes two clears.
sushi-piece-crate-heading = Crates
sushi-piece-crate = Link beside a crate, or blast it, to break it. Iron straps take one more hit.
sushi-piece-dish-heading = Dishes
sushi-piece-dish = Clear what lies under a dish. It is served at the foot of its column.
sushi-piece-conveyor-heading = Conveyors
sushi-piece-conveyor = After every step, a belt carries its blocks one place along, and round again.
sushi-piece-wasabi-heading = Spreading wasabi
sushi-piece-wasabi = Link beside wasabi, or blast it, to wipe it away. It spreads after a step that removes none.
sushi-piece-fever-heading = Fever
sushi-piece-fever = Long links fill the meter. Your next three links then take all beside them, for double points.
sushi-piece-crab-heading = King Crab
sushi-piece-crab = Each block that you clear round him hurts. He then runs to the marked cell.

## Leaving a round

sushi-new-game-ends-run = A new game ends this run at level { $level }.
sushi-new-game-costs = A new game ends this run at level { $level }, and costs 1 strength.
sushi-leave-run-title = Leave the run
sushi-leave-run = A break keeps your run as it was after level { $level }. Quitting ends it there, with a score of { $score }.
sushi-quit-run = Quit run
sushi-take-break = Take a break
sushi-leave-loses-fee = You will lose the 1 strength that this round cost.
sushi-restart-loses-fee = You will lose the 1 strength that this round cost. A new round costs as much again.
# $loss is a whole sentence on the progress that is lost.
sushi-leave-also-loses-fee = { $loss } You will also lose the 1 strength that this round cost.
# $loss is a whole sentence on the progress that is lost.
sushi-restart-also-loses-fee = { $loss } You will also lose the 1 strength that this round cost. A new round costs as much again.

## The end screen

sushi-ending-taught = Well done!
sushi-ending-won = All gone!
sushi-ending-lost = Out of steps
sushi-ending-quit = Run over
sushi-gold = Gold
sushi-diamonds = Diamonds
sushi-restart-game = Restart game
sushi-play-again = Play again
sushi-play-leisure = Play Leisure

## The tutorial

sushi-tutorial-heading = Lesson { $lesson } of { $lessons }
sushi-tutorial-fire-key = Fire is <fire>
sushi-tutorial-passed = Tasty!
sushi-tutorial-link = Slide through three or more of a kind, and let go. Diagonals count.
sushi-tutorial-link-keys = Press Fire, move through three or more of a kind, and press it again.
sushi-tutorial-run = A straight run of three or more goes with a double click. Try it.
sushi-tutorial-run-keys = A straight run of three or more goes if you press Fire twice on it.
sushi-tutorial-long = Longer links score far more. Link seven or more to earn a special block.
sushi-tutorial-special = Click the special block to set it off.
sushi-tutorial-special-keys = Press Fire on the special block to set it off.
sushi-tutorial-prop = Props cost no step. Use Picky, at the bottom, to take the commonest kind.
sushi-tutorial-pet = Your pet charges up on its favourite sushi. It is ready now: click it!
sushi-tutorial-pet-keys = Your pet charges up on its favourite sushi. It is ready now: call it!

## Help

sushi-lesson-link-heading = Link three or more
sushi-lesson-link = Draw through sushi of one kind, diagonals too. Longer links score far more.
sushi-lesson-run-heading = Take a run
sushi-lesson-run = Press twice on a straight run of three or more to take it at once.
sushi-lesson-specials-heading = Earn specials
sushi-lesson-specials = Seven or more leave a special block. Press it to set it off.
sushi-help-more = Leisure: reach each target within its steps. Challenge: score all you can in a minute.
sushi-help-link = Link
sushi-help-slide = Slide
sushi-help-props = Props
sushi-help-click = Click
sushi-help-pet = Pet
sushi-help-click-pet = Click it

## What only a screen reader says. It is never drawn, so its length is free, but it is heard after every key.

sushi-spoken-keys = The arrows move. <fire> begins a link, the arrows add sushi of its kind, and <fire> ends it. A link needs 3.
sushi-spoken-offer-keys = <confirm> says yes, and <back> says no.
sushi-spoken-pet-ready = The pet is ready: <item5>
sushi-spoken-standing = Score { $score } of { $target }. Steps left: { $steps }.
sushi-spoken-score = Score { $score }.
sushi-spoken-row = Row { $row }: { $blocks }
sushi-spoken-cell = { $block }, row { $row }, column { $column }.
# So many sushi of this kind touch one another.
sushi-spoken-group = Group of { $count }.
sushi-spoken-link = Link of { $count }.
# The directions in which the link can go on, with commas between them.
sushi-spoken-ways = Matches: { $ways }.
sushi-spoken-up-left = up left
sushi-spoken-up = up
sushi-spoken-up-right = up right
sushi-spoken-left = left
sushi-spoken-right = right
sushi-spoken-down-left = down left
sushi-spoken-down = down
sushi-spoken-down-right = down right
