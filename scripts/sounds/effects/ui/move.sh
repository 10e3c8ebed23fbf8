# shellcheck shell=bash
# A felt mallet on a small wooden bar.
effect 0.07 -35
glide 0 0 800 880 0.004 0.07
ring 0 -20 1760 0.03
