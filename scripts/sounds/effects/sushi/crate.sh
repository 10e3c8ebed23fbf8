# shellcheck shell=bash
# Dry boards burst, and clatter down.
effect 0.45 -25
glide 0 0 220 110 0.012 0.14
noise 0 -2 0.001 0.09 bandpass 1300 0.9q lowpass 4200
for board in 0.05:494 0.1:370 0.17:587 0.23:440; do
    ring "${board%:*}" -7 "${board#*:}" 0.06
    noise "${board%:*}" -12 0.001 0.03 bandpass 1900 1.4q
done
room 25 -13
