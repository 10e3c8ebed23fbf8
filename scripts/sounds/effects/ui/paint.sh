# shellcheck shell=bash
# A drop of water.
effect 0.09 -31
glide 0 0 420 740 0.014 0.1
glide 0 -20 840 1480 0.014 0.05
