# shellcheck shell=bash
# Two marimba notes a fourth apart. The game raises them as a streak grows, and lowers them when it ends.
effect 0.4 -27
notes 0 0 12 "d3/2 g4"
room 30 -11
