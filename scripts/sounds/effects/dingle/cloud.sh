# shellcheck shell=bash
# A soft puff of air that brightens as it thins.
effect 0.45 -28
noise 0 0 0.03 0.3 bandpass 900 1q lowpass 2500
noise 0.06 -4 0.06 0.35 bandpass 2600 1.2q lowpass 6000
glide 0.02 -12 587 1175 0.12 0.3
