# shellcheck shell=bash
# Ice crackling over, under a falling run of glass.
effect 1.1 -23
noise 0 -6 0.02 0.9 bandpass 5200 1.2q lowpass 9000 tremolo 43 95
ring 0 -2 3136 0.5
ring 0.08 -2 2349 0.5
ring 0.16 -1 1760 0.6
ring 0.26 0 1175 0.9
room 65 -4
