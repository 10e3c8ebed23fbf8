# shellcheck shell=bash
# Three clicks of a wind-up key, and a chirp as it catches.
effect 0.26 -27
noise 0 -3 0.0005 0.025 bandpass 1700 4q
noise 0.04 -2 0.0005 0.025 bandpass 2100 4q
noise 0.08 -1 0.0005 0.025 bandpass 2600 4q
glide 0.12 0 880 1174.66 0.012 0.2
glide 0.12 -11 1760 2349.3 0.012 0.12
