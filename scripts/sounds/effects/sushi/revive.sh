# shellcheck shell=bash
# A harp that climbs three octaves of the pentatonic scale, over a swell of strings.
effect 1.7 -21
notes 0 0 46 "D F A B d e f a b d' e' f' a' [d'd'']16"
notes 0.15 -11 49 '[DAf]18'
notes 0.65 -10 8 "[a'd'']12"
room 65 -5
