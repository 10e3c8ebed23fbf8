# shellcheck shell=bash
# A soft pop that opens into bells.
effect 1.0 -24
glide 0 -2 300 100 0.03 0.25
notes 0.02 0 9 '[da]10'
noise 0.05 -14 0.02 0.9 bandpass 6000 2q tremolo 22 80
room 65 -6
