# shellcheck shell=bash
# A heavy rush through the water.
effect 1.1 -23
noise 0 0 0.35 1.6 bandpass 800 0.7q
glide 0 -4 70 150 0.3 1.2
room 50 -9
