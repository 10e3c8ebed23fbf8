# shellcheck shell=bash
# A steel drum on G5, whose pitch the game raises along a chain.
effect 0.35 -29
ring 0 0 784 0.32
ring 0 -7 1568 0.2
ring 0 -15 2352 0.1
room 30 -12
