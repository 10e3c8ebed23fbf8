# shellcheck shell=bash
# An iron latch lifts, the hinge creaks, and a harp sweeps up to a horn's open fifth.
effect 1.8 -21
noise 0 -2 0.0005 0.05 bandpass 1300 1.5q
ring 0 -3 196 0.25
ring 0 -9 587 0.3
ring 0 -13 1423 0.2
wave 0.12 -13 '(2*mod(70*t+60*t*t,1)-1)*sin(PI*min(t/0.5,1))' bandpass 1000 3q lowpass 2500
notes 0.45 0 46 "D F A d f a d'12"
notes 0.7 -5 60 '[DA]14'
room 50 -7
