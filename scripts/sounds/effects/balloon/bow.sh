# shellcheck shell=bash
# A plucked string, and a ribbon zipping loose.
effect 0.4 -26
glide 0 0 330 392 0.02 0.3 overdrive 8 0
ring 0 -7 784 0.2
noise 0.01 -8 0.08 0.14 bandpass 2600 2q lowpass 6000 tremolo 75 80
room 25 -12
