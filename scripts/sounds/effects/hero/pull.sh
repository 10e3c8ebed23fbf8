# shellcheck shell=bash
# A hum that rises as a shot swings past a moving magnet.
effect 0.3 -30
glide 0 0 196 392 0.1 0.4 overdrive 8 0 tremolo 22 50
glide 0 -10 588 1176 0.1 0.3
