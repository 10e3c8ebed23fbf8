# shellcheck shell=bash
# A short call on the marimba, which ends on an open fifth.
effect 0.9 -22
notes 0 0 12 "d2 d A [da]8"
notes 0.2 -7 8 "[d'a']8"
room 40 -8
