### Why a replay is not standard. Each reason follows "not standard:", and `popcade replay` prints the English ones.

standard-at = at { $time }, { $reason }
standard-format-zero = no version of Popcade writes format 0
standard-rules-zero = no version of Popcade has rules version 0
standard-game-misspelt = Popcade spells the name of its game `{ $name }`
standard-level-renamed = its level is “{ $name }” under another name
standard-level-not-shipped = its level is not shipped
standard-command-in-daily = it brings a loadout or another command into a daily round
standard-no-such-player = it has input for player { $player }, and the level is for { $players }
standard-no-such-finger = it uses finger { $finger }, and the game counts only to { $last }
standard-beyond-full-tilt = a stick is pushed beyond full tilt
standard-no-such-command = { $game } has no command `{ $name }`
standard-command-never-sent = the game never sends `{ $command }` for this player
standard-outside-every-window = the pointer is at ({ $x }, { $y }), which is outside every window
standard-pressed-twice = a finger that is already down presses again
standard-lifted-while-up = a finger that is not down lifts

## Dingle Pop

standard-computer-joins-level-for-one = the computer joins a level for one
standard-computer-joins-late = the computer joins or changes its strength after the match has begun
standard-computer-strength-not-offered = the computer has a strength that the game does not offer
standard-computer-input-never-sent = the computer has an input that it never sends

## Sushi Gone

standard-loadout-changes = the loadout changes in the middle of play
standard-skill-in-leisure = it brings `{ $name }` to Leisure, and skills are only for a Challenge
standard-level-provides = it brings `{ $name }` to a level that provides its own
standard-not-in-mall = the Mall does not offer `{ $name }` with a value of { $value }
standard-no-such-pet = no level of { $pet } has favourite { $favourite }, appetite { $appetite } and power { $power }
