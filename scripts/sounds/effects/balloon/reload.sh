# shellcheck shell=bash
# A dart dropping into the quiver.
effect 0.08 -38
ring 0 0 1319 0.04
ring 0.022 -4 1760 0.04
