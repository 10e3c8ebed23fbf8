# shellcheck shell=bash
# Two catches of breath, then a squeaky whimper that trembles as it falls.
effect 0.9 -25
wave 0 -3 'st(0,2*PI*(1050*t-700*t*t));(sin(ld(0))+0.35*sin(2*ld(0))+0.12*sin(3*ld(0)))/1.5*sin(PI*min(t/0.1,1))'
wave 0.15 -4 'st(0,2*PI*(980*t-700*t*t));(sin(ld(0))+0.35*sin(2*ld(0))+0.12*sin(3*ld(0)))/1.5*sin(PI*min(t/0.1,1))'
wave 0.31 0 'st(0,2*PI*(940*t-360*t*t)+3*sin(2*PI*10*t));(sin(ld(0))+0.35*sin(2*ld(0))+0.12*sin(3*ld(0)))/1.5*min(t/0.03,1)*exp(-2.5*t)*(0.8+0.2*sin(2*PI*10*t))'
noise 0.1 -22 0.02 0.08 bandpass 2600 2q
