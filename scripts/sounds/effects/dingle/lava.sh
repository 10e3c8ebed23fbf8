# shellcheck shell=bash
# Thick bubbles burst over a low rumble.
effect 0.7 -25
noise 0 -3 0.08 0.7 bandpass 160 1q lowpass 500
glide 0.03 0 110 300 0.06 0.18
glide 0.22 -3 150 420 0.05 0.15
glide 0.38 -1 98 260 0.07 0.22
