# shellcheck shell=bash
# A bell on D, landing with a thud. It holds one note, so it can be played higher.
effect 0.8 -21
notes 0 0 8 "d'8"
ring 0 -7 2349.3 0.6
ring 0.03 -15 3520 0.5
ring 0.06 -20 4698.6 0.4
glide 0 -6 330 147 0.015 0.14
room 45 -8
