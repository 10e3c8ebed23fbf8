### Pop the Balloon.

balloon-score = SCORE
balloon-popped = Popped
balloon-missed = Missed
balloon-tally-popped = Popped, +2
balloon-tally-missed = Missed, −1
balloon-play-again = Play Again

## Help

balloon-lesson-pop-heading = Pop them
balloon-lesson-pop = Every balloon that you pop is worth 2 points.
balloon-lesson-escape-heading = Let none by
balloon-lesson-escape = Each that gets away costs 1. Tapping the sky is free.
balloon-lesson-pace-heading = Keep up
balloon-lesson-pace = They come faster as the two minutes run down.
balloon-help-more = On a touch screen, use as many fingers as you like.
balloon-help-pop = Pop
balloon-help-tap = Tap or click
