# shellcheck shell=bash
# A small ratchet turns by three clicks.
effect 0.22 -33
ring 0 -3 1175 0.06
ring 0.045 -2 1480 0.06
ring 0.09 0 1760 0.11
noise 0 -12 0.0005 0.008 bandpass 4200 1q
