# shellcheck shell=bash
# A tail slapping the water, and the drops coming down.
effect 1.0 -22
glide 0 0 170 60 0.04 0.35
noise 0 -1 0.004 0.7 bandpass 1900 0.6q
glide 0.3 -12 700 1400 0.015 0.1
glide 0.43 -14 900 1700 0.015 0.1
room 60 -7
