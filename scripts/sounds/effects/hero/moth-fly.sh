# shellcheck shell=bash
# Soft wings, beating past.
effect 0.6 -26
noise 0 0 0.14 0.6 bandpass 480 1.2q lowpass 1800 tremolo 13 95
noise 0.05 -9 0.14 0.5 bandpass 1600 2q lowpass 4000 tremolo 13 95
room 25 -14
