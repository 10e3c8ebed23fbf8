# shellcheck shell=bash
# Two soft vibraphone notes falling a third, which stay in the major.
effect 1.1 -25
notes 0 0 11 'A5 F14' lowpass 3000
notes 0 -9 46 'A,5 [D,F,]14' lowpass 2000
room 55 -7
