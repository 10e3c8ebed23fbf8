# shellcheck shell=bash
# A long suck of water, with three glugs.
effect 1.5 -24
noise 0 -6 0.5 2.5 bandpass 600 1.2q tremolo 9 70
glide 0.25 0 110 260 0.05 0.25
glide 0.6 0 100 240 0.05 0.25
glide 0.95 0 90 220 0.05 0.3
room 50 -9
