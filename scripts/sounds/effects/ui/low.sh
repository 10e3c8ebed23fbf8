# shellcheck shell=bash
# Two soft beeps that fall by a semitone.
effect 0.32 -26
ring 0 0 740 0.12
ring 0 -12 1480 0.07
ring 0.13 0 698.5 0.17
ring 0.13 -12 1397 0.09
