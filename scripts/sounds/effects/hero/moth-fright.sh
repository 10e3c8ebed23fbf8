# shellcheck shell=bash
# A flute starts up in alarm, over shivering strings.
effect 1.4 -21
notes 0 0 73 "B2 d2 f2 b _b b _b b8"
notes 0 -5 44 "[B,DF]18"
room 50 -8
