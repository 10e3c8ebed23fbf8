# shellcheck shell=bash
# A big, deep bomb with a taiko in it, enough middle for small speakers, and a long rumble.
effect 1.9 -18
glide 0 0 150 44 0.07 1.5 overdrive 16 0
notes 0 -4 116 'D,12'
noise 0 -1 0.004 2.2 lowpass 300 lowpass 700 tremolo 13 35
noise 0 -4 0.003 0.9 bandpass 620 0.7q lowpass 2400
noise 0 -10 0.001 0.15 bandpass 2000 0.7q lowpass 6000
noise 0.25 -13 0.15 1.6 bandpass 900 1q lowpass 2200 tremolo 19 70
room 60 -8
