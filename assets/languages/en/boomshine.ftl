### Son of Boomshine. What a level file calls a stage is a level here, and the whole file is a run.

boomshine-play = Play
boomshine-new-game = New game of { $run }
boomshine-top-ten = Top ten of { $run }
boomshine-no-best = No best yet
boomshine-run-size =
    { $levels ->
        [one] { $levels } level
       *[other] { $levels } levels
    }, to { $circles ->
        [one] { $circles } circle
       *[other] { $circles } circles
    }

## A round

boomshine-level = Level { $level }
boomshine-level-heading = LEVEL
boomshine-level-of = { $level } / { $levels }
boomshine-total-heading = TOTAL
boomshine-caught-heading = CAUGHT
boomshine-goal = Goal { $goal }
boomshine-goal-reached = Goal reached
boomshine-task = Catch { $goal } of { $circles }
boomshine-hint-click = Click anywhere. You have one blast.
boomshine-hint-keys = Aim, and press <fire> for your one blast
boomshine-chain-pointer = Click to start a chain
boomshine-chain-keys = Aim, and press <fire> to start a chain
boomshine-herd-pointer = Hold to herd, and let go to blast
boomshine-herd-keys = Hold <swap> to herd, then press <fire>
boomshine-hurry-pointer = Press and hold to hurry
boomshine-hurry-keys = Hold <fire> to hurry
boomshine-passed = Level passed
boomshine-missed = Not quite
boomshine-startled = You startled a duckling
boomshine-needed = { $goal } needed
boomshine-go-on-pointer = Click to go on
boomshine-go-on-keys = <confirm> goes on
boomshine-repeat-pointer = Click to try again
boomshine-repeat-keys = <confirm> tries again

## A mission

boomshine-score-heading = SCORE
boomshine-chain-heading = CHAIN
boomshine-wave-heading = WAVE
boomshine-phase-heading = PHASE
boomshine-multiplier = ×{ $multiplier }
boomshine-wave = Wave { $wave }
boomshine-phase = Phase { $phase }
boomshine-item-circle = Circles
boomshine-item-pearl = Pearls
boomshine-item-nova = Novas
boomshine-item-splitter = Splitters
boomshine-item-shell = Shells
boomshine-item-firefly = Fireflies
boomshine-item-boss = Old Whiskers
boomshine-tally-chains = Chains
boomshine-tally-longest = Longest chain
boomshine-tally-clicks = Clicks left
boomshine-tally-seconds = Seconds left
boomshine-tally-finale = Caught in the finale

## A run's end

boomshine-run-complete = Run complete
boomshine-play-again = Play again
boomshine-tally-needed = needed
boomshine-tally-beyond = beyond the goals
boomshine-tally-repeats = repeats

## Help

boomshine-lesson-blast-heading = One blast
boomshine-lesson-blast = You have one blast a level. Put it anywhere, whenever you like.
boomshine-lesson-chain-heading = Start a chain
boomshine-lesson-chain = Each circle that it catches scores 1, and blasts in turn.
boomshine-lesson-goal-heading = Reach the goal
boomshine-lesson-goal = Catch enough to go on. Fall short, and you simply try again.
boomshine-help-more = These are the classic rules, and each mission shows its own. Hold to hurry a chain. In Swarm, blast where the streams join. In Million, join them with the magnet.
boomshine-help-blast = Blast
boomshine-help-click = Click
boomshine-help-go-on = Go on
boomshine-help-magnet = Magnet
boomshine-help-hold = Hold

## Pieces

boomshine-piece-pearl-heading = Pearls
boomshine-piece-pearl = Your own blast passes over a pearl. Only a chain can pick it up.
boomshine-piece-extra-clicks-heading = Extra clicks
boomshine-piece-extra-clicks = Click again while the chain is alive, and its multiplier carries on.
boomshine-piece-wall-heading = Walls
boomshine-piece-wall = Circles bounce off walls. A blast stays small beside one, and never crosses it.
boomshine-piece-nova-heading = Novas
boomshine-piece-nova = A nova's blast is more than twice as wide, so it jumps gaps.
boomshine-piece-current-heading = Currents
boomshine-piece-current = A current carries circles and blasts. Start a chain upstream.
boomshine-piece-magnet-heading = The magnet
boomshine-piece-magnet = Hold to herd circles together, then blast. It recharges after each chain.
boomshine-piece-bud-heading = Buds
boomshine-piece-bud = Each bud holds a firefly. Lead a chain to it, since your own blast cannot open it.
boomshine-piece-splitter-heading = Splitters
boomshine-piece-splitter = It throws three seeds away from the blast, and each blasts where it lands.
boomshine-piece-shell-heading = Shells
boomshine-piece-shell = One touch cracks a shell and knocks it away. A later touch catches it.
boomshine-piece-duckling-heading = Ducklings
boomshine-piece-duckling = Keep every blast away from them. Touching one is a miss, and resets the multiplier.
boomshine-piece-boss-heading = Old Whiskers
boomshine-piece-boss = Only chains hurt him, and doubly while he gulps. His badge shows his next move.
