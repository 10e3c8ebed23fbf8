# shellcheck shell=bash
# Running water, for a blast that a current takes.
effect 0.9 -30
noise 0 0 0.2 1.6 bandpass 1100 1q tremolo 11 55
glide 0.15 -8 500 900 0.02 0.1
glide 0.33 -10 650 1100 0.02 0.1
room 50 -8
