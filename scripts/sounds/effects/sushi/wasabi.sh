# shellcheck shell=bash
# A round puff that goes up the nose: soda fizz and rising bubbles.
effect 0.85 -21
glide 0 0 330 73 0.035 0.4 overdrive 8 0
noise 0 -2 0.003 0.35 bandpass 650 0.8q lowpass 2400
noise 0.03 -10 0.05 1.2 bandpass 4600 1.4q lowpass 8000 tremolo 47 75
glide 0.14 -13 600 1175 0.015 0.08
glide 0.22 -14 750 1480 0.015 0.08
glide 0.28 -17 500 988 0.015 0.08
glide 0.37 -17 900 1760 0.015 0.07
glide 0.48 -21 1000 1976 0.015 0.07
room 30 -11
