# shellcheck shell=bash
# Rubber snapping, a thump of freed air and the flap of the scrap. The top is rolled off, because a round has 200 of them.
effect 0.2 -27
noise 0 0 0.0001 0.03 bandpass 1900 0.7q lowpass 6000
noise 0 -2 0.0002 0.085 bandpass 850 0.9q lowpass 3500
wave 0 -3 'sin(2*PI*(165*t+355*0.009*(1-exp(-t/0.009))))*exp(-52*t)'
wave 0 -10 'sin(2*PI*(392*t+700*0.006*(1-exp(-t/0.006))))*exp(-80*t)'
noise 0.018 -19 0.004 0.17 bandpass 1300 1q lowpass 3500 tremolo 70 70
room 20 -16
