# shellcheck shell=bash
# A small cry that leaps and falls, in a puff of fluff.
effect 0.4 -23
wave 0 0 'st(0,2*PI*(880*t+1500*t*t-4200*t*t*t));(sin(ld(0))+0.3*sin(2*ld(0)))/1.3*min(t/0.012,1)*exp(-9*t)'
noise 0 -7 0.004 0.14 bandpass 700 1q lowpass 2500
room 35 -11
