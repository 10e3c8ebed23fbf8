# shellcheck shell=bash
# Ice that splits and holds: two dry snaps and a thin ping.
effect 0.2 -27
noise 0 0 0.0005 0.025 bandpass 3800 1.2q lowpass 9000
noise 0.035 -4 0.0005 0.04 bandpass 2400 1.5q lowpass 8000
glide 0 -3 2600 1480 0.02 0.14
ring 0.035 -6 2960 0.16
