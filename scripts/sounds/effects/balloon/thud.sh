# shellcheck shell=bash
# A soft toy hitting the ground, with a sad squeak.
effect 0.45 -25
glide 0 0 210 70 0.02 0.2 overdrive 8 0
noise 0 -6 0.002 0.12 lowpass 900
glide 0.09 -8 1100 620 0.12 0.3
room 20 -14
