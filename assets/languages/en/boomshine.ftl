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
boomshine-hurry-pointer = Press and hold to hurry
boomshine-hurry-keys = Hold <fire> to hurry
boomshine-passed = Level passed
boomshine-missed = Not quite
boomshine-needed = { $goal } needed
boomshine-go-on-pointer = Click to go on
boomshine-go-on-keys = <confirm> goes on
boomshine-repeat-pointer = Click to try again
boomshine-repeat-keys = <confirm> tries again

## Its end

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
boomshine-help-more = There is no clock, and you can hold to hurry a chain. In Swarm, wait until the streams join, and blast where they are thick.
boomshine-help-blast = Blast
boomshine-help-click = Click
boomshine-help-go-on = Go on
