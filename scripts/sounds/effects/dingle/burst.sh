# shellcheck shell=bash
# A party popper: one fat pop, six small ones round it, and falling paper.
effect 0.5 -22
glide 0 0 360 110 0.02 0.24
noise 0 -1 0.0005 0.09 bandpass 1500 0.7q lowpass 6000
glide 0.04 -7 400 587 0.004 0.09
glide 0.065 -7 500 880 0.004 0.09
glide 0.095 -8 450 740 0.004 0.09
glide 0.12 -9 700 1175 0.004 0.09
glide 0.155 -10 600 988 0.004 0.09
glide 0.19 -11 900 1480 0.004 0.12
noise 0.05 -17 0.04 0.6 bandpass 5000 1.2q lowpass 9000 tremolo 33 80
room 30 -11
