# shellcheck shell=bash
# Toy balls bouncing down a wooden stair, faster as they go.
effect 0.6 -26
notes 0 0 13 "a2 f7/4 d3/2 B5/4 A F3/4 D3"
glide 0 -9 990 330 0.2 0.9 tremolo 22 70
glide 0.41 -5 260 147 0.015 0.15
