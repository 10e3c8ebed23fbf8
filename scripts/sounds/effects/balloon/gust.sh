# shellcheck shell=bash
# A rush of air that swells and passes.
effect 0.9 -27
noise 0 0 0.22 0.9 bandpass 620 1.6q lowpass 2500
noise 0.1 -5 0.22 0.7 bandpass 1150 3q lowpass 3500
