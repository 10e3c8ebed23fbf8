# shellcheck shell=bash
# A celesta drifts down through a hiss of frost.
effect 1 -24
notes 0 0 8 "b'3/2 f'3/2 d'3/2 b8"
noise 0 -11 0.12 0.8 bandpass 5600 1.4q lowpass 9000
room 60 -6
