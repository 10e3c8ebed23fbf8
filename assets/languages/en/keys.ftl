### What is printed on keys and on the buttons of pads. Keep each as short as it is on the real thing.

key-escape = Esc
key-delete = Del
key-space = Space
key-enter = Enter
key-tab = Tab
key-backspace = Backspace
key-insert = Insert
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-caps-lock = Caps Lock
key-num-lock = Num Lock
key-scroll-lock = Scroll Lock
key-print-screen = Print Screen
key-pause = Pause
key-context-menu = Menu
key-shift-left = L Shift
key-shift-right = R Shift
key-control-left = L Ctrl
key-control-right = R Ctrl
key-alt-left = L Alt
key-alt-right = R Alt
key-super-left = L Super
key-super-right = R Super
key-numpad-enter = Num Enter
key-numpad = Num { $key }

button-menu = Menu
button-view = View
button-options = Options
button-share = Share
