# shellcheck shell=bash
# A cork leaving a pop-gun: the plunger's click, a hollow pop, and a squeak of air.
effect 0.18 -27
noise 0 -12 0.0005 0.01 bandpass 3200 1.5q lowpass 7000
glide 0.008 0 260 820 0.016 0.11
glide 0.008 -9 700 1650 0.014 0.06
glide 0.008 -6 220 130 0.015 0.09
noise 0.008 -7 0.001 0.05 bandpass 1100 2q lowpass 4000
glide 0.04 -22 1500 2400 0.05 0.16
