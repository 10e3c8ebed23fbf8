# shellcheck shell=bash
# A dull little tick, like a damped string.
effect 0.08 -34
glide 0 0 440 294 0.012 0.07
noise 0 -8 0.001 0.02 bandpass 900 1.5q lowpass 2200
