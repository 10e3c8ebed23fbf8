# shellcheck shell=bash
# Two wooden blips that cross, one rising and one falling.
effect 0.22 -27
glide 0 0 440 880 0.03 0.14
glide 0.07 -2 988 587 0.03 0.14
noise 0 -14 0.001 0.02 bandpass 2400 1q
