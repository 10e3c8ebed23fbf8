# shellcheck shell=bash
# Chopsticks snapped shut twice, the second time higher.
effect 0.22 -27
ring 0 -3 1175 0.07
ring 0 -9 2790 0.035
noise 0 -8 0.0005 0.012 bandpass 2600 1q lowpass 7000
ring 0.075 0 1760 0.09
ring 0.075 -5 880 0.1
noise 0.075 -6 0.0005 0.012 bandpass 3300 1q lowpass 7500
room 25 -13
