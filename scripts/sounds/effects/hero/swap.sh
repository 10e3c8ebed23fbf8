# shellcheck shell=bash
# Two bubbles passing: one slides down and the other up.
effect 0.17 -29
glide 0 -2 880 440 0.025 0.11
glide 0.06 0 440 880 0.025 0.13
noise 0 -13 0.05 0.2 bandpass 1600 1.5q lowpass 4000
