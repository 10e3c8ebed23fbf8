# shellcheck shell=bash
# A whoosh that catches low, brightens as it runs along the row, and crackles.
effect 0.75 -22
glide 0 -8 90 200 0.08 0.4
noise 0 0 0.1 0.8 bandpass 380 1q lowpass 1200 tremolo 24 35
noise 0.06 -1 0.16 0.8 bandpass 950 1.2q lowpass 3000 tremolo 31 30
noise 0.16 -6 0.18 0.8 bandpass 2400 1.2q lowpass 5500
noise 0.31 -9 0.0005 0.012 bandpass 3000 1q
noise 0.42 -11 0.0005 0.012 bandpass 2200 1q
noise 0.49 -13 0.0005 0.012 bandpass 3600 1q
