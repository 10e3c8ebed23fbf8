# shellcheck shell=bash
# Two strokes of a bell in bare fifths, neither glad nor sad.
effect 1.4 -20
notes 0 0 11 '[da]5 [DAd]20'
notes 0 -8 8 "a5 d16"
room 50 -8
