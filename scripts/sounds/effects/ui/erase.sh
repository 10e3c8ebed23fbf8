# shellcheck shell=bash
# A brush stroke over a sinking blip.
effect 0.12 -32
glide 0 0 620 294 0.03 0.12
noise 0 -4 0.025 0.13 bandpass 1900 1.2q lowpass 4500
