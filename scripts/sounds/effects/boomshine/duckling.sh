# shellcheck shell=bash
# Two startled quacks, and a plop.
effect 0.7 -22
wave 0 0 '(2*mod(620*t-700*t*t,1)-1)*sin(PI*min(t/0.13,1))' bandpass 1500 1.2q
wave 0.17 -1 '(2*mod(560*t-700*t*t,1)-1)*sin(PI*min(t/0.17,1))' bandpass 1350 1.2q
glide 0.36 -5 260 520 0.02 0.18
room 40 -10
