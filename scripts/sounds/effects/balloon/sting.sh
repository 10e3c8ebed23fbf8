# shellcheck shell=bash
# An angry buzz that dives.
effect 0.6 -23
wave 0 0 'st(0,230*t-75*t*t+0.25*sin(2*PI*21*t));(2*(ld(0)-floor(ld(0)))-1)*0.8*min(t/0.01,1)*exp(-4.5*t)' lowpass 2800 highpass 180
glide 0 -5 1900 500 0.03 0.14
room 20 -14
