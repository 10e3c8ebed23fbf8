# shellcheck shell=bash
# Bubbles that sink in pitch.
effect 0.9 -25
glide 0 0 330 520 0.02 0.18
glide 0.14 -1 260 410 0.02 0.18
glide 0.29 -2 200 320 0.02 0.2
glide 0.45 -3 140 230 0.03 0.28
room 55 -7
