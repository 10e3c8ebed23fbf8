# shellcheck shell=bash
# A small seed dropping into water.
effect 0.3 -29
glide 0 0 590 1175 0.015 0.14
noise 0 -16 0.0005 0.01 bandpass 3000 1q
room 50 -9
