# shellcheck shell=bash
# A harp rising softly through D with an added ninth, and a chime at the top.
effect 1.1 -24
notes 0 0 46 'D3/2 A3/2 d3/2 e3/2 f2 a12'
notes 0.4 -9 8 'a10'
room 60 -6
