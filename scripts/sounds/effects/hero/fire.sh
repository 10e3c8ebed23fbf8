# shellcheck shell=bash
# A thump, a puff of air, and a trace of the brass barrel's ring.
effect 0.24 -26
glide 0 0 280 95 0.022 0.2
glide 0 -8 560 220 0.02 0.09
noise 0 -4 0.004 0.13 bandpass 800 0.9q lowpass 3500
noise 0.01 -13 0.03 0.24 bandpass 2400 1q lowpass 6000
ring 0 -19 440 0.26
ring 0 -24 1187 0.2
