# shellcheck shell=bash
# A bright, reedy blip on D5 with a wooden tip. Quiet, because a chain piles up a dozen.
effect 0.14 -26
wave 0 0 'st(0,2*PI*587.33*t);sin(ld(0)+1.5*exp(-22*t)*sin(2*ld(0)))*min(t/0.002,1)*exp(-27*t)'
ring 0 -9 1174.66 0.12
ring 0 -14 2349.3 0.05
noise 0 -13 0.0005 0.008 bandpass 3500 1q lowpass 8000
