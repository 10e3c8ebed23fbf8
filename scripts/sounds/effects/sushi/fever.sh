# shellcheck shell=bash
# A flame catches, over a taiko roll and a koto run.
effect 1.3 -20
noise 0 -6 0.2 0.9 bandpass 1100 0.7q lowpass 4000
notes 0 -2 116 'A2 A2 A A A A D10'
notes 0.1 0 107 "d e f a b d' [f'a'd'']12"
room 45 -8
