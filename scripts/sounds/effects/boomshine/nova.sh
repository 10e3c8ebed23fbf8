# shellcheck shell=bash
# A deep, soft bloom with a shimmer over it.
effect 1.3 -22
glide 0 0 220 73.4 0.08 0.9
noise 0 -9 0.05 0.9 bandpass 1400 0.8q
notes 0.03 -5 11 '[dad]16'
room 70 -5
