# shellcheck shell=bash
# A tone that sinks as time slows, under a breath of air.
effect 1.1 -23
glide 0 0 587 147 0.22 1.0
glide 0 -8 880 220 0.22 0.8
noise 0 -9 0.18 0.8 bandpass 1400 1q
room 60 -6
