# shellcheck shell=bash
# A pentatonic sweep on harp and celesta, in a breath of glitter.
effect 1.2 -21
notes 0 0 8 "a3/4 b3/4 d'3/4 e'3/4 f'3/4 a'3/4 b'3/4 d''3/4 e''3/4 a''6"
notes 0 -5 46 "d3/4 f3/4 a3/4 b3/4 d'3/4 e'3/4 f'8"
noise 0 -20 0.25 1.6 bandpass 7000 2q lowpass 10000 tremolo 17 70
room 65 -4
