# shellcheck shell=bash
# Ice that breaks, and its splinters falling.
effect 0.6 -24
noise 0 -2 0.001 0.2 bandpass 4600 0.9q lowpass 10000
glide 0 -6 1200 587 0.015 0.1
ring 0.02 -3 2349 0.25
ring 0.07 -5 3520 0.22
ring 0.13 -7 2960 0.22
ring 0.2 -10 4699 0.2
ring 0.28 -13 3951 0.2
room 35 -10
