# shellcheck shell=bash
# A dull knock on stone, for a blast that a wall hems in.
effect 0.3 -29
glide 0 0 260 150 0.02 0.14
noise 0 -8 0.001 0.04 bandpass 700 1.5q
room 35 -12
