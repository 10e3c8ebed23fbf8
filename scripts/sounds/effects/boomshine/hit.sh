# shellcheck shell=bash
# A rubbery thump on a large fish.
effect 0.35 -25
glide 0 0 330 110 0.04 0.26
noise 0 -12 0.001 0.03 bandpass 1200 1q
room 35 -11
