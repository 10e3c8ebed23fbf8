# shellcheck shell=bash
# A key jingles and turns, and the bolt springs back.
effect 0.9 -22
ring 0 -8 3520 0.2
ring 0.05 -10 4699 0.2
noise 0.22 -6 0.0005 0.02 bandpass 2600 2q
noise 0.34 -1 0.0005 0.05 bandpass 1400 1.5q
ring 0.34 -2 330 0.2
ring 0.34 -7 911 0.25
notes 0.38 0 9 "a2 d'6"
room 35 -11
