# shellcheck shell=bash
# A warm hum that swells and wavers.
effect 0.9 -27
wave 0 0 '(sin(2*PI*(147*t+40*t*t))+0.5*sin(2*PI*(294*t+80*t*t))+0.25*sin(2*PI*(441*t+120*t*t)))/1.8*sin(PI*min(t/0.85,1))' tremolo 14 50
room 45 -9
