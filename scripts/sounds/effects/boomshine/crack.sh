# shellcheck shell=bash
# Two hard clicks of a shell giving way.
effect 0.35 -27
noise 0 -2 0.0005 0.05 bandpass 2600 2q
noise 0.045 -4 0.0005 0.07 bandpass 1700 2q
ring 0 0 740 0.16
room 40 -10
