# shellcheck shell=bash
# A soft, wide boom with flapping rubber in it.
effect 0.9 -20
glide 0 0 190 58 0.04 0.55 overdrive 12 0
noise 0 -1 0.002 0.8 lowpass 450 lowpass 1000
noise 0 -4 0.001 0.3 bandpass 950 0.7q lowpass 3500
noise 0.08 -15 0.01 0.5 bandpass 1400 1q lowpass 3500 tremolo 38 85
room 40 -10
