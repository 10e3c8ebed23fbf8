# shellcheck shell=bash
# A small felt boot on sand.
effect 0.06 -39
glide 0 0 420 240 0.008 0.05
noise 0 -7 0.002 0.04 bandpass 1700 1q lowpass 4500
