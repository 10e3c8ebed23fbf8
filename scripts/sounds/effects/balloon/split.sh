# shellcheck shell=bash
# Three small bloops, each higher than the last.
effect 0.35 -26
glide 0 0 260 587 0.015 0.1
glide 0.07 -1 330 740 0.015 0.1
glide 0.14 -2 400 988 0.015 0.14
room 25 -12
