# shellcheck shell=bash
# Two hollow plastic balls meeting.
effect 0.09 -32
glide 0 0 820 660 0.004 0.05
glide 0 -3 300 220 0.008 0.07
noise 0 -4 0.0008 0.03 bandpass 1400 2.5q lowpass 4000
noise 0.018 -12 0.0008 0.025 bandpass 1900 2.5q lowpass 4500
