# shellcheck shell=bash
# A swish along the row, a higher one down the column, and a clack of wood.
effect 0.5 -24
noise 0 -3 0.07 0.2 bandpass 1200 1.5q lowpass 4000
noise 0.03 -8 0.06 0.16 bandpass 2400 2q lowpass 6000
noise 0.12 -3 0.07 0.2 bandpass 1800 1.5q lowpass 5000
noise 0.15 -8 0.06 0.16 bandpass 3400 2q lowpass 7000
ring 0.28 0 1174.66 0.11
ring 0.28 -6 2790 0.05
ring 0.295 -3 880 0.11
noise 0.28 -6 0.0005 0.012 bandpass 2600 1q lowpass 7000
room 30 -12
