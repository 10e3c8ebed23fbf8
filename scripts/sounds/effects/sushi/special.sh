# shellcheck shell=bash
# A quick sparkle up the pentatonic scale.
effect 0.8 -23
notes 0 0 8 "d'3/4 f'3/4 a'3/4 b'3/4 d''6"
ring 0.19 -12 3520 0.35
ring 0.27 -15 2960 0.35
ring 0.35 -18 4699 0.3
noise 0 -22 0.12 0.9 bandpass 7000 2q lowpass 10000 tremolo 21 70
room 55 -6
