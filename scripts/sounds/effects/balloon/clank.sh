# shellcheck shell=bash
# A dart on a tin helmet, and the helmet rattling away.
effect 0.45 -25
noise 0 -4 0.0003 0.02 bandpass 3200 1q lowpass 8000
ring 0 0 932 0.25
ring 0 -3 1483 0.2
ring 0 -7 2571 0.16
ring 0.13 -12 1210 0.12
ring 0.22 -17 1390 0.1
room 25 -12
