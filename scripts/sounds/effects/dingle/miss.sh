# shellcheck shell=bash
# A slack spring: boing, and down.
effect 0.42 -26
wave 0 0 'st(0,2*PI*(147*t+18*(1-exp(-t/0.15)))+2.2*exp(-4*t)*sin(2*PI*19*t));sin(ld(0)+2.4*exp(-5*t)*sin(ld(0)))*min(t/0.004,1)*exp(-6.5*t)'
ring 0 -10 620 0.04
