# shellcheck shell=bash
# A toy horn's uh-oh, twice, over a rattle in the rafters.
effect 0.75 -23
notes 0 0 59 'B2 z/ ^G3 z B2 z/ ^G4' lowpass 4000
notes 0 -6 13 'B2 z/ ^G3 z B2 z/ ^G4'
noise 0 -15 0.15 2 bandpass 260 1.5q lowpass 900 tremolo 21 90
