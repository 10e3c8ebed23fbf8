# shellcheck shell=bash
# A small collar bell on A6, struck and rebounding.
effect 0.75 -25
ring 0 -3 1760 0.3
ring 0 -15 4750 0.12
ring 0.09 0 1760 0.9 tremolo 7 30
ring 0.09 -11 880 0.5
ring 0.09 -14 4750 0.25
room 40 -10
