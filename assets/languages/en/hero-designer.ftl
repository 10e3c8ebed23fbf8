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
