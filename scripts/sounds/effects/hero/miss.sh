# shellcheck shell=bash
# A bubble going flat: a wobbling sag and a sigh of air.
effect 0.36 -26
wave 0 0 'st(0,2*PI*(175*t+217*0.13*(1-exp(-t/0.13)))+0.7*sin(2*PI*17*t));(sin(ld(0))+0.35*sin(2*ld(0))+0.15*sin(3*ld(0)))/1.5*min(t/0.006,1)*exp(-7*t)'
noise 0 -17 0.03 0.45 bandpass 1100 1q lowpass 3000
