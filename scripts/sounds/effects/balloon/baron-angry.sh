# shellcheck shell=bash
# Three pompous notes on a trombone.
effect 1 -21
notes 0 0 57 "G,3 G,3 _E,9"
room 35 -10
