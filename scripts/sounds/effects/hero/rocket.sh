# shellcheck shell=bash
# A firework whistles up, bursts after 0.3 s, and crackles.
effect 0.95 -23
glide 0 -13 700 2100 0.18 0.7
noise 0 -16 0.02 0.3 bandpass 3000 1q lowpass 8000
glide 0.3 0 240 80 0.03 0.3 overdrive 10 0
noise 0.3 -2 0.001 0.22 bandpass 1200 0.7q lowpass 5000
noise 0.38 -11 0.03 0.6 bandpass 5500 1.5q lowpass 9000 tremolo 38 100
room 45 -10
