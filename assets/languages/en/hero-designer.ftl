### Bubble Hero in the designer.

hero-blue = Blue
hero-green = Green
hero-yellow = Yellow
hero-red = Red
hero-colour-help = Pops in a group of three or more.
hero-indestructible = Indestructible
hero-indestructible-help = Goes only by a special, or by falling.
hero-lightning = Lightning
hero-lightning-help = Removes its whole row.
hero-bomb = Bomb
hero-bomb-help = Removes all that touch it.
hero-star = Star
hero-star-help = Removes all of the shot's colour.
hero-magnet = Magnet
hero-magnet-help = Bends every shot towards itself.
hero-paint-repeller = Repeller
hero-paint-repeller-help = Bends every shot away from itself.
hero-paint-moving-magnet = Moving magnet
hero-paint-moving-repeller = Moving repeller
hero-paint-moving-help = Rides along the empty cells of its row.
hero-paint-round-portal = Round portal
hero-paint-square-portal = Square portal
hero-paint-portal-help = Sends a shot to the next of its shape.
hero-paint-hub = Hub
hero-paint-hub-help = All bubbles hang from it, and turn with it.
hero-paint-firefly = Firefly
hero-paint-firefly-help = Is rescued when its cage falls.
hero-paint-moth-help = The boss. A level can have one.
hero-paint-perch = Perch
hero-paint-perch-help = Luna flies to each perch in turn.
hero-paint-ice = Ice
hero-paint-ice-help = Covers a bubble, and takes two hits.
hero-paint-cracked-ice = Cracked ice
hero-paint-cracked-ice-help = Covers a bubble, and takes one hit.
hero-lone-portal = A portal stays shut until there is a second of its shape.

## The rules of a whole level

hero-option-rows = Rows
hero-option-rows-help = A level with more than 12 rows scrolls.
hero-option-hub-spin = Hub's spin
hero-option-hub-spin-help = How far a shot turns the hub.
hero-option-magnet-strength = Magnets' strength
hero-option-magnet-strength-help = How hard magnets pull, and repellers push.
hero-option-magnet-speed = Magnets' speed
hero-option-magnet-speed-help = How many cells a moving one goes in a second.
