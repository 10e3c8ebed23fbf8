# shellcheck shell=bash
# A small rocket's crack, and its glitter.
effect 0.6 -26
noise 0 0 0.0005 0.12 bandpass 1100 0.7q lowpass 5000
glide 0 -3 420 110 0.02 0.16
noise 0.05 -11 0.03 0.6 bandpass 5200 1.5q lowpass 9000 tremolo 36 95
ring 0.02 -8 1568 0.3
room 45 -8
