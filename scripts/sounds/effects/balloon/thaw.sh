# shellcheck shell=bash
# Drips that quicken.
effect 0.45 -28
glide 0 -3 600 1175 0.012 0.08
glide 0.14 -2 700 1480 0.012 0.08
glide 0.23 0 800 1760 0.012 0.12
room 35 -9
