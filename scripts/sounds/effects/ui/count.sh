# shellcheck shell=bash
# A tiny tick, short enough to repeat 30 times a second.
effect 0.03 -38
ring 0 0 1760 0.03
ring 0 -12 3520 0.015
