# shellcheck shell=bash
# A latch springs, and a music box runs upward over a flutter of wings.
effect 1 -22
noise 0 -10 0.0005 0.02 bandpass 2000 2q lowpass 6000
notes 0.04 0 10 "a3/2 d'3/2 f'3/2 a'8"
noise 0.08 -19 0.1 0.9 bandpass 1500 2q lowpass 4000 tremolo 31 95
room 50 -7
