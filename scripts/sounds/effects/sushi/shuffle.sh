# shellcheck shell=bash
# Wooden tiles rattled in a box.
effect 0.65 -26
for shake in 0 0.15 0.3; do
    noise "$shake" -7 0.04 0.28 bandpass 2400 1q lowpass 6000 tremolo 42 80
done
for tile in 0.02:880 0.06:1175 0.11:740 0.17:988 0.2:1319 0.26:880 0.32:1175 0.35:740 0.41:988 0.48:587; do
    ring "${tile%:*}" -3 "${tile#*:}" 0.06
done
room 25 -13
