# shellcheck shell=bash
# Two squeaky chirps, the second higher and with a wiggle.
effect 0.42 -25
wave 0 -2 'st(0,2*PI*(1175*t-20*(1-exp(-t/0.04))));(sin(ld(0))+0.4*sin(2*ld(0))+0.18*sin(3*ld(0)))/1.6*sin(PI*min(t/0.11,1))'
wave 0.14 0 'st(0,2*PI*(1480*t-30*(1-exp(-t/0.045)))+12*t*sin(2*PI*22*t));(sin(ld(0))+0.35*sin(2*ld(0))+0.12*sin(3*ld(0)))/1.5*sin(PI*min(t/0.23,1))'
