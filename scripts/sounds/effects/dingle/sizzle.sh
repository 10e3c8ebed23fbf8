# shellcheck shell=bash
# A plop, and a hiss of steam.
effect 0.7 -27
glide 0 -3 420 140 0.03 0.14
noise 0.02 0 0.02 0.75 bandpass 5200 1q tremolo 42 45
noise 0.02 -8 0.04 0.4 bandpass 2000 1q
