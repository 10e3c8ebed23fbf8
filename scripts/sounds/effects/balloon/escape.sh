# shellcheck shell=bash
# A small slide whistle, falling from D6 towards D5 with a flutter.
effect 0.35 -31
wave 0 0 'st(0,2*PI*1174.7*0.5*(1-exp(-t/0.5))+0.8*sin(2*PI*19*t));(sin(ld(0))+0.12*sin(2*ld(0))+0.06*sin(3*ld(0)))/1.2*min(t/0.025,1)*exp(-4*t)'
noise 0 -21 0.03 0.5 bandpass 1400 1.5q lowpass 3500
