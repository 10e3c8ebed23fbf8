# shellcheck shell=bash
# A note is sucked up and away, and a lamp clinks shut on it.
effect 0.8 -24
wave 0 0 'sin(2*PI*(247*t+700*t*t)+2*sin(2*PI*14*t))*pow(sin(PI*min(t/0.42,1)),2)'
ring 0.4 -2 1480 0.3
ring 0.4 -9 2217 0.2
room 40 -9
