# shellcheck shell=bash
# A round boom, with enough middle to carry on small speakers, and a patter of glass.
effect 1.1 -18
glide 0 0 170 52 0.045 0.7 overdrive 14 0
noise 0 0 0.003 1.1 lowpass 380 lowpass 900
noise 0 -3 0.002 0.5 bandpass 750 0.7q lowpass 3000
noise 0 -8 0.001 0.12 bandpass 2400 0.7q lowpass 7000
ring 0.13 -25 2349 0.15
ring 0.21 -28 3136 0.15
ring 0.32 -31 1976 0.15
room 45 -9
