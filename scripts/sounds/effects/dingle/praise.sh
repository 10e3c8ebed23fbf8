# shellcheck shell=bash
# Three notes up the chord of D, on ocarina and xylophone. It is low enough to be played higher.
effect 0.5 -23
notes 0 0 13 'd3/2 f3/2 a5'
notes 0 -3 79 'd3/2 f3/2 a4'
notes 0.15 -10 9 'a5'
room 30 -11
