# shellcheck shell=bash
# A whistle that plunges.
effect 0.6 -26
wave 0 0 'sin(2*PI*(1700*t-1100*t*t))*min(t/0.02,1)*exp(-2.5*t)*clip((0.6-t)/0.1,0,1)'
noise 0 -18 0.2 0.5 bandpass 1500 1q lowpass 4000
