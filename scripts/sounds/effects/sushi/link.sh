# shellcheck shell=bash
# One koto pluck on D4, with a little body under it. The game steps it up the pentatonic scale.
effect 0.45 -26
notes 0 0 107 'D9' lowpass 5000
ring 0 -9 293.66 0.5
