### Pop the Balloon.

balloon-score = SCORE
balloon-popped = Popped
balloon-missed = Missed
balloon-tally-popped = Popped, +2
balloon-tally-missed = Missed, −1
balloon-play-again = Play Again

## Missions

balloon-streak = STREAK
balloon-darts = DARTS
balloon-multiplier = ×{ $multiplier }
balloon-chain = { $pops } at once!
balloon-streak-grown = Streak ×{ $multiplier }
balloon-streak-lost = Streak over
balloon-tally-chains = Chains
balloon-tally-streaks = Streaks
balloon-tally-rescues = Rescued
balloon-tally-boss = Hits on the Baron
balloon-tally-misses = Lives lost
balloon-tally-leftovers = Fireworks
balloon-item-red = Red
balloon-item-orange = Orange
balloon-item-yellow = Yellow
balloon-item-green = Green
balloon-item-violet = Violet
balloon-item-pink = Pink
balloon-item-golden = Stars
balloon-item-teddy = Teddies
balloon-item-elephant = Elephants
balloon-item-boss = The Baron

## Pieces

balloon-piece-chain-pops-heading = Chain pops
balloon-piece-chain-pops = A pop spreads to touching balloons of the same colour. The longer the chain, the more each pays.
balloon-piece-streaks-heading = Colour streaks
balloon-piece-streaks = Pop one colour again and again for up to 5 times the points. Another colour or the bare sky ends the streak.
balloon-piece-darts-heading = Darts
balloon-piece-darts = Each tap takes a dart, and they come back slowly. The dots under your pointer count them.
balloon-piece-escapes-heading = No escapes
balloon-piece-escapes = Each coloured balloon that passes the yellow and black flags costs a life.
balloon-piece-armoured-heading = Helmets
balloon-piece-armoured = A dart or a chain only knocks the helmet off. A chain stops there.
balloon-piece-splitting-heading = Full balloons
balloon-piece-splitting = Tap one, and three small balloons fly out. Reach it with a chain, and all four pop.
balloon-piece-golden-heading = Golden stars
balloon-piece-golden = A star is worth more the higher it has risen. Wait as long as you dare.
balloon-piece-freezing-heading = Snowflakes
balloon-piece-freezing = Pop one to stop the balloons and the clock for 4 seconds. Your darts still come back.
balloon-piece-forbidden-heading = Wasps
balloon-piece-forbidden = Let them pass. Popping one costs a life, your darts and your streak.
balloon-piece-bomb-heading = Bombs
balloon-piece-bomb = A bomb pops everything inside its ring, helmets and wasps too. Wait until the ring is full.
balloon-piece-bunches-heading = Bunches
balloon-piece-bunches = Tap the bow to pop every balloon that is tied to it.
balloon-piece-passengers-heading = Toys to rescue
balloon-piece-passengers = Leave a teddy one balloon, and an elephant two, and it floats down. With fewer it falls. A longer way down pays more.
balloon-piece-wind-heading = Wind
balloon-piece-wind = Wind blows balloons together or apart. Pop them while they touch.
balloon-piece-boss-heading = The Baron
balloon-piece-boss = Balloons that pop inside his ring hurt him. His thought bubble shows his next move.

## Help

balloon-lesson-pop-heading = Pop them
balloon-lesson-pop = Every balloon that you pop is worth 2 points.
balloon-lesson-escape-heading = Let none by
balloon-lesson-escape = Each that gets away costs 1. Tapping the sky is free.
balloon-lesson-pace-heading = Keep up
balloon-lesson-pace = They come faster as the two minutes run down.
balloon-help-more = These are the classic rules, and each mission shows its own. On a touch screen, use as many fingers as you like.
balloon-help-pop = Pop
balloon-help-tap = Tap or click
