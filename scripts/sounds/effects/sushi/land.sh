# shellcheck shell=bash
# Rice settling on wood: a very soft thud and a smaller one.
effect 0.15 -35
glide 0 0 250 147 0.014 0.11
noise 0 -7 0.003 0.06 bandpass 480 1q lowpass 1100
glide 0.045 -9 290 185 0.012 0.08
