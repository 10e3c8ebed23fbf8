# shellcheck shell=bash
# Two anxious notes on a vibraphone.
effect 0.6 -28
notes 0 0 11 "b2 _b5"
room 35 -10
