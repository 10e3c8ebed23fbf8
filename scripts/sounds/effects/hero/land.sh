# shellcheck shell=bash
# One marble settling against two others.
effect 0.1 -32
ring 0 0 990 0.05
ring 0 -5 1630 0.04
ring 0 -11 2810 0.03
glide 0 -4 380 294 0.008 0.08
noise 0 -10 0.0005 0.012 bandpass 3000 1q lowpass 7000
ring 0.024 -11 1320 0.04
ring 0.024 -17 2390 0.03
