# shellcheck shell=bash
# A clarinet's shrug, down to D minor.
effect 1.7 -21
notes 0 0 71 'A4 G4 E4 =F2 D12'
notes 0 -5 12 'A4 G4 E4 =F2 D12'
notes 0 -4 45 '[G,,D,]8 A,,6 [D,,D,=F,]10'
room 45 -8
