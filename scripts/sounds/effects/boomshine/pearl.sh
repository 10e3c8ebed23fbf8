# shellcheck shell=bash
# A glassy double ping, a fifth apart.
effect 0.8 -24
ring 0 0 1760 0.35
ring 0.07 -1 2637 0.55
ring 0.07 -14 5274 0.2
room 60 -6
