# shellcheck shell=bash
# A rubber-toy squeak, then a whoosh with a whistle rising through it.
effect 0.65 -23
wave 0 0 'st(0,2*PI*(1480*t-26*(1-exp(-t/0.04)))+9*t*sin(2*PI*30*t));(sin(ld(0))+0.4*sin(2*ld(0))+0.15*sin(3*ld(0)))/1.6*sin(PI*min(t/0.14,1))'
noise 0.1 -1 0.14 0.5 bandpass 750 1.2q lowpass 2500
noise 0.19 -3 0.16 0.5 bandpass 2000 1.4q lowpass 5500
wave 0.15 -8 'sin(2*PI*(440*t+1700*t*t)+1.5*sin(2*PI*16*t))*sin(PI*min(t/0.38,1))^2'
room 30 -11
