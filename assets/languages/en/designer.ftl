### The level designer.

designer-new-design = New design
designer-back = Back
designer-fill = Fill
designer-mirror = Mirror
designer-undo = Undo
designer-redo = Redo
designer-rate = Rate
designer-load = Load
designer-reset = Reset

## The grid and the palette

designer-grid = The level's grid
designer-hint-pointer = Drag to paint. The right button erases.
designer-hint-keys = <fire> paints, and <erase> erases
designer-pieces = Pieces: { $count }
designer-would-fall = { $falling } of { $count } would fall at the start
designer-stars = Stars at { $one } · { $two } · { $three }
designer-unsaved = Not saved
designer-eraser = Eraser
designer-eraser-help = Empties a cell, as the right button does.
designer-paint-description = { $name }: { $help }

## Opening and saving

designer-draft-restored = Your unsaved design is back.
designer-open-title = Open level
designer-open-question = Your design is not saved. Open “{ $name }” in its place?
designer-open = Open
designer-reset-question = Clear the grid and start a new design? Undo can bring this one back.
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

## The bot's rating

designer-rating-title = The bot's rating
designer-rating-wins =
    { $rounds ->
        [one] It cleared the level in { $wins } of { $rounds } round.
       *[other] It cleared the level in { $wins } of { $rounds } rounds.
    }
designer-rating-axis = score
designer-rating-lowest = Lowest
designer-rating-median = Median
designer-rating-highest = Highest
designer-rating-close = Close
designer-rating-accept = Use these stars
