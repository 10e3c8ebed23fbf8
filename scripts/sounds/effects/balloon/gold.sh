# shellcheck shell=bash
# A bright arpeggio in G, with a little glitter.
effect 0.8 -23
ring 0 -3 1568 0.3
ring 0.05 -2 1976 0.3
ring 0.1 -1 2349 0.35
ring 0.15 0 3136 0.6
noise 0.02 -20 0.08 0.8 bandpass 6500 2q lowpass 9500 tremolo 24 80
room 45 -8
