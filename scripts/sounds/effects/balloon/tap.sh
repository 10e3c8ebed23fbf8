# shellcheck shell=bash
# A soft puff of air.
effect 0.08 -39
noise 0 0 0.01 0.11 bandpass 750 0.8q lowpass 2200
glide 0 -12 260 190 0.015 0.06
