# shellcheck shell=bash
# A dry pod cracking, and three seeds whistling off.
effect 0.5 -25
noise 0 -3 0.001 0.04 bandpass 1800 1.5q
glide 0.02 0 500 1175 0.05 0.16
glide 0.07 -1 600 1480 0.05 0.16
glide 0.12 -2 700 1760 0.05 0.16
room 45 -9
