### Bubble Hero.

hero-matched = Matched
hero-dropped = Dropped
hero-by-star = By star
hero-by-lightning = By lightning
hero-by-bomb = By bomb
hero-time-bonus = Time bonus
hero-no-best = No best yet
hero-swap = Swap
hero-usual-tip = Pop three or more of a colour. Clear the sky early for a bonus.
hero-hint-click = Point and click to fire
hero-hint-drag = Press, drag and let go to fire
hero-hint-keys = <left><right> aim, <fire> fires

## Help

hero-lesson-match-heading = Match three
hero-lesson-match = Shoot a bubble into two or more of its colour to pop them all.
hero-lesson-drop-heading = Cut them loose
hero-lesson-drop = Whatever is left hanging falls, and scores more.
hero-lesson-specials-heading = Set off specials
hero-lesson-specials = Hit a bomb, a star or lightning. One can set off the next.
hero-help-more = Clear the sky before the time is up for a bonus, and stay above the line. Magnets bend your shots.
hero-help-fire = Fire
hero-help-drag = Drag and let go
hero-help-right-click = Right click
