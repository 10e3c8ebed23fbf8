# shellcheck shell=bash
# Paper lifts, sweeps over and settles.
effect 0.38 -30
noise 0 -8 0.01 0.07 bandpass 3600 1.2q
noise 0.03 0 0.16 0.4 bandpass 2200 0.7q lowpass 6000 tremolo 31 35
noise 0.23 -3 0.004 0.09 bandpass 900 0.8q lowpass 4000
