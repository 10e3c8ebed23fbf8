# shellcheck shell=bash
# A roll of thunder over two cross notes on a tuba.
effect 1.3 -21
notes 0 0 58 "D,4 _B,,10"
noise 0 -2 0.03 1.2 bandpass 220 0.8q lowpass 900 tremolo 11 60
room 45 -9
