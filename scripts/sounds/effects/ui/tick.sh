# shellcheck shell=bash
# A clock's wood block.
effect 0.11 -27
ring 0 0 1174.7 0.1
ring 0 -7 587.3 0.07
ring 0 -11 2990 0.04
noise 0 -12 0.0005 0.015 bandpass 2500 1q
