# shellcheck shell=bash
# Ah, ah, choo: two rising breaths through an open vowel, a hiss, and a falling coo.
effect 1 -23
wave 0 -7 'st(0,2*PI*(390*t+220*t*t));(0.5*sin(ld(0))+sin(2*ld(0))+0.8*sin(3*ld(0))+0.25*sin(4*ld(0))+0.15*sin(7*ld(0)))/2.7*sin(PI*min(t/0.18,1))'
noise 0 -23 0.08 0.3 bandpass 1300 2q
wave 0.23 -4 'st(0,2*PI*(450*t+380*t*t)+0.5*sin(2*PI*11*t));(0.6*sin(ld(0))+sin(2*ld(0))+0.6*sin(3*ld(0))+0.15*sin(5*ld(0)))/2.4*sqrt(abs(sin(PI*min(t/0.26,1))))*min(t/0.03,1)'
noise 0.23 -20 0.12 0.4 bandpass 1500 2q
noise 0.56 2 0.006 0.26 bandpass 3600 1.4q highpass 1500 lowpass 8000
wave 0.63 0 'st(0,2*PI*(330*t+44*(1-exp(-t/0.1))));(sin(ld(0))+0.3*sin(2*ld(0))+0.06*sin(4*ld(0)))/1.4*min(t/0.02,1)*exp(-8*t)'
