# shellcheck shell=bash
# Two bright bells, a fourth apart.
effect 0.7 -21
notes 0 0 9 "a2 d'8"
notes 0 -5 12 "A2 [df]6"
ring 0.1 -14 3520 0.4
room 40 -9
