### The settings dialog, and the dialogs in which keys and buttons are bound.

settings-page-play = Play
settings-page-picture = Picture
settings-page-sound = Sound
settings-page-access = Access
settings-controls = Controls
settings-mods = Mods
settings-saved-at-once = Every change is saved at once.
settings-restore = Restore built-in levels
settings-restored = The built-in levels are back.

settings-click-to-fire = Click to fire
settings-click-to-fire-note = In Bubble Hero, a click needs no drag.
settings-aim-guide = Aim guide
settings-aim-guide-note = Scores set with the whole path are marked.
settings-aim-guide-short = Short
settings-aim-guide-full = Whole path
settings-turn-speed = Turn speed
settings-turn-speed-note = How fast keys and sticks aim.
settings-keep-offers = Keep offers open
settings-keep-offers-note = Sushi Gone waits for your answer.

settings-fullscreen = Full screen
settings-fullscreen-note = Alt+Enter switches it too.
settings-vsync = Vsync
settings-vsync-note = Waits for the display, so nothing tears.
settings-frame-cap = Frame cap
settings-frame-cap-note = Fewer frames a second save power.
settings-frame-cap-none = None
settings-quality = Quality
settings-quality-note = High adds glow and living backgrounds.
settings-quality-auto = Automatic
settings-quality-low = Low
settings-quality-high = High
settings-gpu = GPU
settings-gpu-note = The card that draws the picture.
settings-gpu-auto = Automatic
settings-gpu-not-in-use = Another draws in its place.
settings-gpu-fixed = Chosen by --adapter.

settings-music = Music
settings-music-note = A tune for each game.
settings-effects = Effects
settings-effects-note = Pops, bangs and buttons.
settings-mute = Mute
settings-mute-note = Nothing is told by sound alone.

settings-bold-symbols = Bold symbols
settings-bold-symbols-note = Each colour has a shape.
settings-reduced-motion = Reduced motion
settings-reduced-motion-note = No shaking, wobbling or drifting scenery.
settings-reduced-flashing = Reduced flashing
settings-reduced-flashing-note = Dims lightning, blasts and the fuse.
settings-game-speed = Game speed
settings-game-speed-note = Scores set below 100% are marked.
settings-text-size = Text size
settings-text-size-note = Larger menus scroll.

## The list of languages

language = Language
language-of-system = As the system has it
language-note = An AI model made the translations. No native speaker has checked them.

## The table of controls

settings-group-basics = Basics
settings-group-items = Items
settings-group-others = Others
settings-group-two-players = Versus
settings-column-key = Key
settings-column-other-key = Or
settings-column-button = Pad
settings-slot-key = Key for { $action }
settings-slot-other-key = Other key for { $action }
settings-slot-button = Pad button for { $action }
settings-slot-usual = As usual
settings-binding-pointer-hint = Press one to change it, or hold to clear it
settings-binding-keys-hint = <confirm> changes one, and <erase> clears it
settings-reset-controls = Reset all
settings-press-key = Press the key that you want
settings-press-button = Press the button that you want
settings-binding-refused = The menus need { $action }, so it must keep a key or button that works in them.
settings-binding-taken = { $action } had that, and has been changed too.

## What can be bound

settings-action-left = Left
settings-action-right = Right
settings-action-up = Up
settings-action-down = Down
settings-action-fire = Fire
settings-action-confirm = Confirm
settings-action-back = Back
settings-action-swap = Swap
settings-action-item = Item { $number }
settings-action-screenshot = Screenshot
settings-action-overlay = Frame times
settings-action-capture = Frame log
settings-action-mods = Mods aside
settings-action-dismiss = Hide notices
settings-action-player-left = P{ $player } left
settings-action-player-right = P{ $player } right
settings-action-player-fire = P{ $player } fire
settings-action-player-extra = P{ $player } swap
