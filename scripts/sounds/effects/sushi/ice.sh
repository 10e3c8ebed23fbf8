# shellcheck shell=bash
# A sharp crack, and splinters of ice that tinkle away.
effect 0.5 -25
noise 0 0 0.001 0.04 bandpass 3400 1.2q
noise 0.025 -6 0.001 0.05 bandpass 5200 1.5q
for shard in 0.02:2349 0.07:3520 0.11:2960 0.17:4699 0.24:3951; do
    ring "${shard%:*}" -6 "${shard#*:}" 0.14
done
room 35 -11
