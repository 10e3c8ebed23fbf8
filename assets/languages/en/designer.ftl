### The level designer.

designer-new-design = New design
designer-back = Back
designer-fill = Fill
designer-mirror = Mirror
designer-undo = Undo
designer-redo = Redo
designer-goal = Goal
designer-rules = Rules
designer-rate = Rate
designer-load = Load
designer-reset = Reset

## The grid and the palette

designer-grid = The level's grid
designer-hint-pointer = Drag to paint. The right button erases.
designer-hint-keys = <fire> paints, and <erase> erases
designer-hint-dealt = Empty cells are dealt at random.
designer-scroll = Scroll the grid
designer-rows = Rows { $first } to { $last } of { $rows }
designer-fault = Not playable yet: { $reason }.
designer-pieces = Pieces: { $count }
designer-would-fall = { $falling } of { $count } would fall at the start
designer-stars = Stars at { $one } · { $two } · { $three }
designer-unsaved = Not saved
designer-eraser = Eraser
designer-eraser-help = Removes a cover, or else a piece, as the right button does.
designer-paint-description = { $name }: { $help }

## The goal and the rules

designer-rules-title = Level rules
designer-goal-title = Goal and limits
designer-goal-classic = Classic
designer-goal-classic-help = The level is played by the game's classic rules. Choose a goal to make it a mission.
designer-goal-clear-help = The player must clear the level within its limits.
designer-goal-score-help = The player must reach the score within the limits.
designer-goal-collect-help = The player must collect so many of each. Choose up to four kinds.
designer-goal-rescue-help = The player must rescue so many within the limits.
designer-goal-survive-help = The player must hold out until a limit other than the lives runs out.
designer-goal-boss-help = The player must hit the boss until it has no health left.
designer-goal-points = Points
designer-goal-health = Health
designer-limits = Limits
designer-no-limit = No limit
designer-seconds = { $count } s

## Opening and saving

designer-draft-restored = Your unsaved design is back.
designer-open-title = Open level
designer-open-question = Your design is not saved. Open “{ $name }” in its place?
designer-open = Open
designer-reset-question = Clear the grid, the goal and the rules, and start a new design? Undo can bring this one back.
designer-clear = Clear
designer-save-title = Save level
designer-save-question = Save this design over “{ $name }”? A changed level starts a new top ten.
designer-save-as-new = Save as new
designer-replace = Replace
designer-saved = Saved “{ $name }”.
designer-copy-kept = What the file held before is in { $path }.
designer-name-title = Name your level
# A level's name may hold only letters and digits.
designer-name-offer = Level{ $number }
designer-name-characters = Use only letters and digits.
designer-name-taken = A level already has this name.
designer-name-refused = “{ $name }” was not saved. { $reason }

## The bots' rating

designer-rating-title = The bots' rating
designer-rating-careless = Careless
designer-rating-ordinary = Ordinary
designer-rating-expert = Expert
designer-rating-wins = Won { $wins } of { $rounds }
designer-rating-of-usual = The usual bot's scores
designer-rating-of-expert = The expert's scores
designer-rating-never-won = The expert never won, so there are no stars.
designer-rating-axis = score
designer-rating-lowest = Lowest
designer-rating-median = Median
designer-rating-highest = Highest
designer-rating-close = Close
designer-rating-accept = Use these stars
