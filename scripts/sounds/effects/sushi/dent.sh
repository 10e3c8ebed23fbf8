# shellcheck shell=bash
# An iron strap springs off: a knock, and a short clang.
effect 0.45 -26
glide 0 -1 260 147 0.01 0.1
noise 0 -6 0.001 0.03 bandpass 2600 1q
ring 0 -4 740 0.3
ring 0 -8 1109 0.22
ring 0 -11 1931 0.16
room 25 -13
