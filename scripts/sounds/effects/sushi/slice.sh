# shellcheck shell=bash
# A thin, fast swish that leaves the blade ringing faintly.
effect 0.24 -28
noise 0 -4 0.03 0.09 bandpass 1600 1.5q lowpass 5000
noise 0.015 0 0.035 0.13 bandpass 3200 2q lowpass 7000
noise 0.04 -6 0.025 0.12 bandpass 5400 3q lowpass 8500
ring 0.05 -17 3520 0.25
ring 0.05 -22 5274 0.18
