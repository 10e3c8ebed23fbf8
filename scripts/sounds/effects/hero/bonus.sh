# shellcheck shell=bash
# Two bright notes, a fourth apart. They are played higher as a streak grows.
effect 0.55 -24
notes 0 0 9 "a3/2 d'6"
notes 0 -6 11 "A3/2 d6"
room 35 -10
