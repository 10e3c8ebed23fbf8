# shellcheck shell=bash
# A slide whistle that floats gently down.
effect 0.7 -28
wave 0 0 'st(0,2*PI*(988*t-200*t*t)+2.2*sin(2*PI*6*t));(sin(ld(0))+0.1*sin(2*ld(0)))/1.1*min(t/0.05,1)*exp(-3.5*t)'
room 35 -10
