### Levels from other games, which are imported when their file is dropped on the window.

import-done =
    { $count ->
        [one] Imported { $count } level. It is among your own levels in { $game }.
       *[other] Imported { $count } levels. They are among your own levels in { $game }.
    }
