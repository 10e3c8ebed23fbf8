# shellcheck shell=bash
# A shower of coins, tuned to the pentatonic scale, that thins out.
effect 1.2 -22
level=0
for coin in 0:1976 0.05:2637 0.11:2349 0.15:2960 0.2:1760 0.26:3520 0.3:2349 0.37:2637 0.43:1976 0.52:2960 0.62:3520 0.75:2349; do
    hz=${coin#*:}
    wave "${coin%:*}" "$level" "(sin(2*PI*$hz*t)*exp(-19*t)+0.4*sin(2*PI*$hz*2.32*t)*exp(-34*t))/1.4*min(t/0.0007,1)"
    level=$((level - 1))
done
noise 0 -19 0.08 1.2 bandpass 6000 2q lowpass 9000 tremolo 27 85
room 40 -9
