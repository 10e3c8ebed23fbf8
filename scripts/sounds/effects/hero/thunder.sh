# shellcheck shell=bash
# A forked crack, then a rumble that rolls twice.
effect 1.8 -19
noise 0 -3 0.0005 0.06 highpass 1200 lowpass 7000
noise 0.028 -5 0.0005 0.05 highpass 900 lowpass 6000
noise 0.06 0 0.001 0.35 highpass 300 lowpass 4200 tremolo 47 60
noise 0.06 -2 0.01 1 bandpass 450 0.7q lowpass 1500 tremolo 19 50
noise 0.08 1 0.1 2.4 lowpass 170 lowpass 400 tremolo 7 45
noise 0.55 -5 0.15 1.8 lowpass 260 lowpass 600 tremolo 11 50
room 55 -8
