# shellcheck shell=bash
# A wide chord of D with an added ninth, flaring on celesta, harp and strings, with a shimmer above it.
effect 2.1 -19
notes 0 0 8 "[da]/2 d'/2 e'/2 [f'a']24"
notes 0 -3 46 '[D,A,FAe]28'
notes 0 -7 49 "[DAfae']24"
wave 0.05 -15 '(sin(2*PI*2349.3*t)+sin(2*PI*2356*t))/2*min(t/0.15,1)*exp(-1.6*t)'
wave 0.1 -19 '(sin(2*PI*3520*t)+sin(2*PI*3529*t))/2*min(t/0.2,1)*exp(-1.8*t)'
noise 0 -26 0.3 2.6 bandpass 7000 2q lowpass 10000 tremolo 13 60
room 70 -4
