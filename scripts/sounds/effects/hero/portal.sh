# shellcheck shell=bash
# A gulp that sinks, and comes up shimmering somewhere else.
effect 0.45 -25
glide 0 0 880 196 0.04 0.18
glide 0.09 -1 294 1175 0.06 0.4 tremolo 26 60
glide 0.09 -9 441 1762 0.06 0.35
noise 0.05 -17 0.06 0.3 bandpass 2600 1.5q lowpass 7000
room 45 -8
