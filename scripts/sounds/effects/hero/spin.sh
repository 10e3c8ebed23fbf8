# shellcheck shell=bash
# A brass ratchet that slows to a stop.
effect 0.65 -28
for at in 0 0.05 0.1 0.155 0.22 0.3 0.4 0.53; do
    ring "$at" 0 1175 0.045
    noise "$at" -5 0.0005 0.015 bandpass 2800 2q lowpass 7000
done
glide 0 -7 196 147 0.2 0.7
