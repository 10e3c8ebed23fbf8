# shellcheck shell=bash
# The next marble rolls down the rack and knocks against the stop.
effect 0.25 -32
noise 0 -6 0.05 0.2 bandpass 900 2q lowpass 3000 tremolo 45 80
ring 0.14 0 740 0.07
ring 0.14 -7 1480 0.05
