# shellcheck shell=bash
# A harp and a music box settle on the home chord.
effect 2.4 -21
notes 0.3 0 46 "D2 A2 d2 f2 a2 d'16"
notes 0.8 -3 10 "a4 f'4 d'14"
room 65 -6
