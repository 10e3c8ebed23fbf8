# shellcheck shell=bash
# A fanfare: up the tonic chord, a step through the dominant, and home.
effect 2.1 -18
notes 0 0 56 'A2 d2 f2 a3 z f2 g2 e2 a2 f12' lowpass 5000
notes 0.3 -4 60 '[DF]6 [CE]6 [DA]12'
notes 0 -4 12 "A2 d2 f2 a4 f2 g2 e2 a2 [dd']12"
notes 0.9 -7 8 "d' f' a' d''10"
notes 0.3 -5 45 'D,6 A,,6 [D,,D,]8'
room 50 -7
