# shellcheck shell=bash
# One soft celesta note, D5. A mission raises its pitch along a chain.
effect 0.5 -29
notes 0 0 8 'd6'
ring 0 -12 1174.7 0.2
room 55 -8
