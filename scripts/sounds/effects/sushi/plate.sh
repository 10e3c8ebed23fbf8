# shellcheck shell=bash
# A small gong on D whose upper partials swell late and beat against each other.
effect 1.9 -20
ring 0 -2 146.83 2.6
glide 0 0 300 293.66 0.1 2.6
ring 0 -6 441 2.2 tremolo 4 40
noise 0 -10 0.002 0.08 bandpass 600 1q lowpass 2000
level=-8
for partial in 592 811 1180 1493 1871 2362 3011; do
    wave 0 "$level" "(sin(2*PI*$partial*t)+0.6*sin(2*PI*$partial*1.006*t))/1.6*(1-exp(-t*12000/$partial))*exp(-2.8*t)"
    level=$((level - 2))
done
noise 0.02 -22 0.3 2.4 bandpass 5200 2q lowpass 8000 tremolo 11 50
room 60 -7
