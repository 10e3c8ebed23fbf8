# shellcheck shell=bash
# Three celesta sweeps, each higher, to a shining chord.
effect 2.1 -18
notes 0 0 8 "d f a d'2 e ^g b e'2 g b d' g'2 [f'a'd'']18"
notes 0 -3 46 "[D,A,F]5 [E,B,^G]5 [G,DB]5 [D,A,FAd]20"
notes 0.75 -12 9 "d2 f2 a2 d'12" lowpass 6000
notes 0.7 -9 48 '[DAdf]16'
room 60 -6
