### Words that many screens share, and those of the standard controls.
### In a hint, an action's name in angle brackets is drawn as its key: <fire>.

about = About
arcade = Arcade
cancel = Cancel
change-keys = Change keys
continue = Continue
design = Design
dismiss = Dismiss
done = Done
how-to-play = How to play
leave = Leave
levels = Levels
missions = Missions
new-game = New game
off = Off
on = On
pause = Pause
restart = Restart
save = Save
settings = Settings
start = Start
top-ten = Top ten

best-score = Best { $score }
percent = { $percent }%
times = × { $count }
list-of-notes = { $first } · { $second }
date = { $day } { $month } { $year }
month-short =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }

key-not-set = (not set)
keyboard-capitals = Capitals
keyboard-erase = Erase
keyboard-space = Space

## Notices

notice-pad-ready = A gamepad is ready.
notice-pad-gone = A gamepad has gone.
notice-screenshot = Saved { $path }
notice-no-screenshot = No screenshot could be taken: { $cause }
notice-opening-folder = Opening { $path }
notice-no-file-manager = No file manager could open { $path }
notice-copied = Copied. Paste it to a friend.
notice-not-copied = Nothing could be copied: { $cause }
notice-state-log-stopped = The state log has stopped: { $cause }
notice-settings-unsaved = Your settings are not saved yet. { $cause }
notice-profile-unsaved = Your scores and progress are not saved yet. { $cause }
notice-reloaded =
    { $others ->
        [0] Reloaded { $file }
       *[other] Reloaded { $file } and { $others } more
    }

## Names that the program gives to levels and players

daily-level-name = Daily { $date }
night-level-name = Night { $night }
unnamed-player = Player

# What this language calls itself, in the list of languages.
language-name = English
