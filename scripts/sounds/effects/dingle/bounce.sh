# shellcheck shell=bash
# A knock on a wooden toy box.
effect 0.1 -31
glide 0 0 520 440 0.004 0.09
ring 0 -5 1130 0.05
ring 0 -12 1870 0.03
noise 0 -9 0.0005 0.014 bandpass 1500 1q lowpass 5000
