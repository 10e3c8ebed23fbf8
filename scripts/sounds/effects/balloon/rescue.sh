# shellcheck shell=bash
# A toy's squeak, and a short fanfare in G.
effect 0.8 -22
glide 0 -6 700 1400 0.03 0.1
notes 0.06 0 114 "g3/2 b3/2 d'3/2 g'7"
room 40 -9
