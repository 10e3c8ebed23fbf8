# shellcheck shell=bash
# A thump, and a blocked nose that says oof.
effect 0.5 -22
glide 0 -1 200 70 0.02 0.22 overdrive 8 0
noise 0 -9 0.001 0.06 bandpass 700 1q
wave 0.05 0 'st(0,2*PI*(196*t-95*t*t));(sin(ld(0))+0.8*sin(2*ld(0))+0.7*sin(3*ld(0))+0.3*sin(5*ld(0)))/2.8*sin(PI*min(t/0.36,1))'
