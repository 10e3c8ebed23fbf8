# shellcheck shell=bash
# A drum, and strings that climb to a clash.
effect 1.6 -20
notes 0 -2 47 "B,,4 B,,4 F,,12"
notes 0 0 44 "[B,F]4 [DA]4 [=FB=f]14"
notes 0.4 -5 73 "=f' e' =f' e' =f'8"
room 50 -8
