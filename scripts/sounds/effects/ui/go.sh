# shellcheck shell=bash
# A quick run up to a bright chord.
effect 0.75 -19
notes 0 0 12 "A d f [ad']6"
notes 0.15 -4 8 "[d'f'a']6"
notes 0.15 -5 45 '[DA]4'
room 40 -8
