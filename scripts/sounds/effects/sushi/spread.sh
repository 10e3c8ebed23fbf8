# shellcheck shell=bash
# Paste creeps on: three thick bubbles, each lower than the last.
effect 0.55 -26
glide 0 0 330 165 0.03 0.16
glide 0.12 -1 277 131 0.03 0.16
glide 0.25 0 220 98 0.04 0.24
noise 0 -13 0.08 0.5 bandpass 520 1.8q lowpass 1400 tremolo 23 85
room 20 -14
