# shellcheck shell=bash
# A small cartoon bang: a crack, a round puff, and bits that clatter down.
effect 0.65 -21
noise 0 -4 0.0005 0.05 bandpass 1800 0.8q lowpass 6000
glide 0 0 420 80 0.035 0.4 overdrive 10 0
noise 0.01 -1 0.008 0.6 bandpass 480 0.8q lowpass 1800 tremolo 28 55
glide 0.24 -18 900 740 0.005 0.06
glide 0.34 -21 720 587 0.005 0.06
glide 0.41 -24 1050 880 0.005 0.05
room 25 -12
