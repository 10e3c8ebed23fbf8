# shellcheck shell=bash
# A squeezed rubber honk.
effect 0.3 -25
wave 0 0 'st(0,2*PI*(262*t-130*t*t));(sin(ld(0))+0.7*sin(2*ld(0))+0.6*sin(3*ld(0))+0.3*sin(5*ld(0)))/2.6*min(t/0.008,1)*exp(-13*t)'
noise 0 -10 0.001 0.04 bandpass 900 1q lowpass 3000
room 20 -14
