# shellcheck shell=bash
# A knock on a shell, and an offended squeak.
effect 0.45 -23
ring 0 -2 392 0.08
noise 0 -4 0.001 0.03 bandpass 1800 1.3q
glide 0.04 0 1175 587 0.09 0.3 overdrive 6 0 tremolo 26 60
room 25 -13
