# shellcheck shell=bash
# Three shakes of jingle bells, with a glockenspiel on top.
effect 0.85 -22
for shake in 0 0.11 0.22; do
    noise "$shake" -9 0.004 0.25 bandpass 6800 3q tremolo 55 70
    for bell in 2960 3136 3520 4699 5274; do
        wave "$shake" -14 "sin(2*PI*$bell*t)*(0.6+0.4*cos(2*PI*$bell/83*t))*min(t/0.002,1)*exp(-17*t)"
    done
done
notes 0 0 9 "f9/4 a9/4 d'8"
room 35 -10
