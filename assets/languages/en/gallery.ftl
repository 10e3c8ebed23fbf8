### The gallery of a game's levels.

gallery-title-play = Pick a level
gallery-title-load = Load a level
gallery-back = Back
gallery-stars = { $earned }/{ $total }
gallery-hint-pointer = Press and hold a level to delete it
gallery-hint-play = <confirm> plays a level, and <erase> deletes it
gallery-hint-load = <confirm> opens a level, and <erase> deletes it

## Tiles

gallery-level = Level { $number }: { $name }
gallery-scores = Top ten of { $name }, best { $score }
gallery-not-played = Not played
gallery-not-won = Not yet won
gallery-random = Lucky dip
gallery-random-note = A new level each time
gallery-broken = Broken
gallery-broken-at-line = Broken at line { $line }

## Questions

gallery-broken-title = A broken level
gallery-close = Close
gallery-delete-title = Delete level
gallery-delete-own = Delete “{ $name }”? Its file goes for good.
gallery-delete-built-in = Delete “{ $name }”? It can be restored in Settings.
gallery-delete = Delete
