# shellcheck shell=bash
# A fingernail on a thin glass.
effect 0.16 -31
ring 0 0 2349.3 0.17
ring 0 -11 2372 0.12
ring 0 -13 5450 0.06
ring 0 -12 1174.7 0.04
