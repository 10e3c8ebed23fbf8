# shellcheck shell=bash
# A short whistle, a bang, and a crackle.
effect 0.75 -25
wave 0 -13 'sin(2*PI*(1300*t+2600*t*t))*sin(PI*min(t/0.25,1))'
glide 0.25 0 240 80 0.015 0.2 overdrive 6 0
noise 0.25 -2 0.001 0.12 bandpass 1300 0.7q
noise 0.32 -10 0.02 0.4 bandpass 5200 1q tremolo 34 100
