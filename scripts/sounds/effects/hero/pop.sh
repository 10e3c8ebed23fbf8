# shellcheck shell=bash
# A snap and a quick scoop up to D5, the key note of the game's tune. Quiet, because a chain piles up a dozen.
effect 0.16 -26
glide 0 0 300 587.33 0.005 0.17
glide 0 -11 600 1174.66 0.005 0.1
glide 0 -21 900 1762 0.005 0.06
glide 0 -10 260 140 0.01 0.04
noise 0 -7 0.0005 0.016 bandpass 2200 1q lowpass 6000
