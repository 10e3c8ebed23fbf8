# shellcheck shell=bash
# Two low bassoon notes, a semitone apart.
effect 0.8 -24
notes 0 0 70 'A,,4 _B,,8'
notes 0 -6 47 'A,,4 A,,6'
room 45 -9
