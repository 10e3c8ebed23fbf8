# shellcheck shell=bash
# One tick with a short beep on A.
effect 0.08 -29
wave 0 0 '(sin(2*PI*880*t)+0.3*sin(2*PI*2640*t))/1.3*min(t/0.002,1)*clip((0.06-t)/0.02,0,1)'
noise 0 -3 0.0005 0.01 bandpass 3800 1.5q lowpass 8000
