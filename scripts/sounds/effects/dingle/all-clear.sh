# shellcheck shell=bash
# A marimba runs up the chord, under a bell.
effect 1.1 -21
notes 0 0 12 "d f a d' f' a'6"
notes 0.25 -4 9 "d'10"
room 45 -9
