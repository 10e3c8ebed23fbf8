### Sushi Gone in the designer.

sushi-paint-salmon = Salmon
sushi-paint-maki = Maki
sushi-paint-onigiri = Onigiri
sushi-paint-tamago = Tamago
sushi-paint-temaki = Temaki
sushi-paint-octopus = Octopus
sushi-paint-sushi-help = Links with others of its kind.
sushi-paint-bomb = Wasabi bomb
sushi-paint-bomb-help = Clears the cells round it.
sushi-paint-chopsticks = Chopsticks
sushi-paint-chopsticks-help = Clear their row and their column.
sushi-paint-plate = Plate
sushi-paint-plate-help = Clears all sushi of one kind.
sushi-paint-crate = Crate
sushi-paint-crate-help = Breaks when a clear is beside it.
sushi-paint-strong-crate = Strong crate
sushi-paint-strong-crate-help = Takes two clears beside it.
sushi-paint-hole = Hole
sushi-paint-hole-help = Cuts the cell out of the board.
sushi-paint-wasabi = Wasabi
sushi-paint-wasabi-help = Spreads after a step that removes none.
sushi-paint-dish = Dish
sushi-paint-dish-help = Is rescued when it reaches the bottom.
sushi-paint-crab = Crab
sushi-paint-crab-help = The boss. A board can have one.
sushi-paint-ice = Ice
sushi-paint-ice-help = Covers a cell until it is cleared once.
sushi-paint-thick-ice = Thick ice
sushi-paint-thick-ice-help = Covers a cell until it is cleared twice.
sushi-paint-conveyor-left = Conveyor left
sushi-paint-conveyor-right = Conveyor right
sushi-paint-conveyor-help = A row of these moves after each step.

## The rules of a whole level

sushi-option-kinds = Kinds of sushi
sushi-option-kinds-help = Fewer kinds make longer links.
sushi-option-fever = Fever meter
sushi-option-fever-help = How much charge fills the meter.
sushi-option-wasabi-spread = Wasabi's spread
sushi-option-wasabi-spread-help = How many cells it takes at a time.
