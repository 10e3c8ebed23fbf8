### Bubble Hero.

hero-matched = Matched
hero-dropped = Dropped
hero-by-star = By star
hero-by-lightning = By lightning
hero-by-bomb = By bomb
hero-time-bonus = Time bonus
hero-swap = Swap
hero-usual-tip = Pop three or more of a colour. Clear the sky early for a bonus.
hero-hint-click = Point and click to fire
hero-hint-drag = Press, drag and let go to fire
hero-hint-keys = <left><right> aim, <fire> fires
hero-ice-and-fireflies = Ice and fireflies

## Missions

hero-mission-tip = Pop something with every shot to build a streak. Bank shots pay double.
hero-bubbles = Bubbles
hero-streak = Streak
hero-streaks = Streaks
hero-bank-shots = Bank shots
hero-portal-shots = Portal shots
hero-shots-left = Shots left
hero-seconds-left = Time left
hero-times = ×{ $times }
hero-callout-streak = Streak ×{ $times }  +{ $points }
hero-callout-bank = Bank shot  +{ $points }
hero-callout-portal = Portal shot  +{ $points }
hero-item-blue = Blue
hero-item-green = Green
hero-item-yellow = Yellow
hero-item-red = Red
hero-item-ice = Ice
hero-item-firefly = Fireflies

## Luna

hero-moth = Luna
hero-moth-damage = Damage to Luna
hero-moth-by-shot = Straight hit
hero-moth-by-bank = Bank shot
hero-moth-by-special = Special
hero-moth-by-fall = Each drop
hero-moth-harm = −{ $damage }
hero-moth-fly = Flies
hero-moth-spin = Spins
hero-moth-dust = Frosts
hero-moth-steal = Steals
hero-moth-count =
    { $shots ->
        [one] in 1 shot
       *[other] in { $shots } shots
    }
hero-moth-foiled = Foiled!
hero-moth-new-phase = Luna takes fright!
hero-moth-last-phase = Luna is in a flap!

## Help

hero-lesson-match-heading = Match three
hero-lesson-match = Shoot a bubble into two or more of its colour to pop them all.
hero-lesson-drop-heading = Cut them loose
hero-lesson-drop = Whatever is left hanging falls, and scores more.
hero-lesson-specials-heading = Set off specials
hero-lesson-specials = Hit a bomb, a star or lightning. One can set off the next.
hero-lesson-ice-heading = Ice
hero-lesson-ice = Ice takes two hits, from a shot or a pop beside it. Only then can its bubble match.
hero-lesson-firefly-heading = Fireflies
hero-lesson-firefly = Drop a cage, or blow it open. Each freed firefly lights the whole path of one shot.
hero-lesson-portal-heading = Portals
hero-lesson-portal = A shot comes out of the twin, going the same way. A bubble on either one shuts both.
hero-lesson-repeller-heading = Repellers
hero-lesson-repeller = A repeller pushes your shot away. Aim close to it for a sharp curve.
hero-lesson-moving-magnet-heading = Moving magnets
hero-lesson-moving-magnet = The same aim lands somewhere else as the magnet moves. Pick your moment.
hero-lesson-hub-heading = The hub
hero-lesson-hub = Everything hangs on the hub. Strike off centre to spin it and reach the far side.
hero-lesson-tall-field-heading = Tall fields
hero-lesson-tall-field = There is more above. Clear the lowest rows to bring it down.
hero-lesson-fixed-shots-heading = Fixed shots
hero-lesson-fixed-shots = The rack shows every shot you get. Plan them all, and swap to change their order.
hero-lesson-moth = Hit her past her cocoon, or drop bubbles on her. Her sign counts the shots to her next move.
hero-help-more = Clear a classic level before the time is up for a bonus, and stay above the line. Magnets bend your shots.
hero-help-fire = Fire
hero-help-drag = Drag and let go
hero-help-right-click = Right click
