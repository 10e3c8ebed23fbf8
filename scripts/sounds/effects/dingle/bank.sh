# shellcheck shell=bash
# A ricochet that ends on two bright notes.
effect 0.5 -25
glide 0 -5 3200 1175 0.04 0.16
notes 0.05 0 9 "f3/2 b5"
room 30 -12
