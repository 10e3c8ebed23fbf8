# shellcheck shell=bash
# Taiko strokes, a koto run up the pentatonic scale, and both together on the home chord.
effect 1.8 -19
notes 0 -2 116 'D3 D3 A2 A2 z2 D12'
notes 0 0 107 "D3 A3 B d e f a2 [dfad']18"
notes 0.6 -9 73 "[fd']14"
notes 0.6 -11 8 "d' f' a' d''10"
room 50 -7
