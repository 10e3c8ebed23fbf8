# shellcheck shell=bash
# A catch lets go, and a heavy beam drops and rebounds.
effect 0.55 -22
noise 0 -11 0.0005 0.03 bandpass 1500 3q
glide 0.05 0 170 66 0.025 0.45 overdrive 12 0
ring 0.05 -4 233 0.26
ring 0.05 -7 392 0.2
ring 0.05 -13 871 0.22
noise 0.05 -3 0.001 0.13 bandpass 600 0.8q lowpass 2500
glide 0.19 -10 220 110 0.015 0.18 overdrive 8 0
noise 0.19 -14 0.001 0.06 bandpass 800 1q lowpass 2500
room 30 -12
