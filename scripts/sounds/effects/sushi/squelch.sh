# shellcheck shell=bash
# Paste is wiped away: a wet slap that slides up.
effect 0.3 -26
noise 0 -3 0.004 0.12 bandpass 900 1.6q lowpass 2600 tremolo 55 80
glide 0 0 180 520 0.04 0.16
glide 0.09 -9 420 988 0.02 0.09
