# shellcheck shell=bash
# Two dull knocks on an empty quiver.
effect 0.18 -31
glide 0 0 330 196 0.008 0.06
glide 0.07 -3 280 165 0.008 0.07
noise 0 -12 0.0005 0.015 bandpass 1200 1q lowpass 3500
