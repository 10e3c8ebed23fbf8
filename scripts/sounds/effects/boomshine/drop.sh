# shellcheck shell=bash
# One round drop in a still pool: a touch, then the bubble that it leaves, rising to A5.
effect 0.6 -24
glide 0 -7 360 220 0.012 0.08
glide 0.008 0 440 880 0.022 0.26
glide 0.008 -22 880 1760 0.022 0.1
noise 0 -22 0.0005 0.01 bandpass 2400 1q lowpass 5000
room 60 -7
