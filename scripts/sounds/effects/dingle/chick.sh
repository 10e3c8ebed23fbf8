# shellcheck shell=bash
# A shell cracks, and three quick cheeps climb.
effect 0.55 -25
noise 0 -6 0.0005 0.02 bandpass 3000 1.5q
wave 0.05 -2 'sin(2*PI*(2350*t+5200*t*t))*sin(PI*min(t/0.08,1))'
wave 0.17 -1 'sin(2*PI*(2640*t+5200*t*t))*sin(PI*min(t/0.08,1))'
wave 0.29 0 'sin(2*PI*(2960*t+2600*t*t)+2*sin(2*PI*38*t))*sin(PI*min(t/0.17,1))'
