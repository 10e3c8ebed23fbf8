# shellcheck shell=bash
# A cash register: the key, the drawer, and a bright two-note bell.
effect 0.85 -22
glide 0 -5 520 294 0.008 0.07
noise 0 -6 0.001 0.04 bandpass 1900 1.2q lowpass 6000
noise 0.04 -10 0.01 0.16 bandpass 3200 1.2q lowpass 7000 tremolo 60 85
ring 0.09 -3 1760 0.4
ring 0.16 0 2349.3 1
ring 0.16 -12 2358 0.9
ring 0.16 -8 1174.66 0.7
ring 0.16 -14 5630 0.3
room 35 -10
