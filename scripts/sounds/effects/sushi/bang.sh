# shellcheck shell=bash
# A firecracker: one papery bang and a splutter of small ones.
effect 0.6 -23
noise 0 -2 0.0005 0.09 bandpass 1700 0.7q lowpass 6500
glide 0 0 520 110 0.02 0.28 overdrive 12 0
noise 0.005 -4 0.004 0.4 bandpass 650 0.8q lowpass 2200
level=-4
for crack in 0.11:2200 0.16:1400 0.24:2900 0.28:1800 0.37:2500; do
    noise "${crack%:*}" "$level" 0.0005 0.04 bandpass "${crack#*:}" 1q lowpass 6500
    level=$((level - 2))
done
room 35 -10
