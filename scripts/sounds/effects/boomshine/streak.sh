# shellcheck shell=bash
# Three quick harp notes going up, as the multiplier rises.
effect 0.7 -24
notes 0 0 46 'd f a8'
notes 0.1 -8 9 'a8'
room 55 -7
