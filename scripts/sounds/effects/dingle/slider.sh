# shellcheck shell=bash
# A rubber tyre's boing.
effect 0.4 -26
wave 0 0 'sin(2*PI*(220*t+160*t*t)+5*exp(-7*t)*sin(2*PI*26*t))*min(t/0.002,1)*exp(-11*t)'
glide 0 -5 620 294 0.012 0.12
noise 0 -14 0.0005 0.015 bandpass 1800 1q
