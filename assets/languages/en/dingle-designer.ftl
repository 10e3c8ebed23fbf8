### Dingle Pop in the designer.

dingle-paint-slider-left = Slider left
dingle-paint-slider-right = Slider right
dingle-paint-slider-help = A bumper that goes to and fro in its row.
dingle-paint-grumble = The Grumble
dingle-paint-grumble-help = The boss. A map can have one.
dingle-paint-chick = Chick
dingle-paint-chick-help = Is rescued when it drops.
dingle-paint-changer = Changer
dingle-paint-changer-help = Goes on a ball, which then keeps changing colour.
dingle-paint-cloud = Cloud
dingle-paint-cloud-help = Covers a ball, and hides its colour.
dingle-paint-lock = Lock
dingle-paint-lock-help = Covers a ball, which cannot pop or drop.
dingle-paint-key = Key
dingle-paint-key-help = Goes on a ball, and opens the nearest locks.
dingle-lock-without-key = The locks cannot be opened, since no ball has a key.

## The rules of a whole level

dingle-option-difficulty = Difficulty
dingle-option-difficulty-help = In a mission it only chooses the scenery.
dingle-option-columns = Columns
dingle-option-columns-help = A narrower map loses its right side.
dingle-option-swap = Swapping
dingle-option-swap-help = The loaded ball can be swapped for the next.
dingle-option-lava = Lava
dingle-option-lava-help = It rises a row in so many seconds.
dingle-option-ceiling = Dropping ceiling
dingle-option-ceiling-help = It drops after so many shots.
dingle-option-new-rows = New rows
dingle-option-new-rows-help = One comes after so many shots.
dingle-option-timed-rows = Timed rows
dingle-option-timed-rows-help = One comes after so many seconds.
dingle-option-slider-speed = Sliders' speed
dingle-option-slider-speed-help = How many cells they go in a second.
dingle-option-grumble-phases = The Grumble's phases
dingle-option-grumble-phases-help = As the boss, he gets angrier with each.
