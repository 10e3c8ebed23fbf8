# shellcheck shell=bash
# A winch lets the sky down: a rush of air, a low glide and a soft stop.
effect 0.75 -28
noise 0 0 0.2 0.7 bandpass 700 0.8q lowpass 2200 tremolo 16 45
glide 0 -8 294 147 0.25 0.9
glide 0.55 -4 220 110 0.02 0.15
