# shellcheck shell=bash
# A switch clicks, the mantle catches with a soft puff, and a warm chord glows.
effect 1.1 -23
noise 0 -7 0.0005 0.02 bandpass 2400 2q
noise 0.03 -10 0.07 0.4 bandpass 600 0.8q lowpass 2000
glide 0.03 -8 147 294 0.06 0.5
notes 0.1 0 11 '[DAf]16'
notes 0.16 -6 8 "a d'12"
room 45 -8
