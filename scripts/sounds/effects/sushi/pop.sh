# shellcheck shell=bash
# A plump gulp that scoops up to D5, with two soft crumbs of crunch. Quiet, because a link piles up a dozen.
effect 0.17 -26
glide 0 0 330 587.33 0.007 0.22
glide 0 -8 165 293.66 0.007 0.12
glide 0 -15 660 1174.66 0.007 0.09
noise 0 -11 0.001 0.025 bandpass 1700 1.2q lowpass 4500
noise 0.03 -16 0.002 0.035 bandpass 2500 1.2q lowpass 5000
