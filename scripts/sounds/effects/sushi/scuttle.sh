# shellcheck shell=bash
# Eight small feet run over lacquer.
effect 0.5 -29
for foot in 0:1319 0.05:1568 0.09:1175 0.14:1480 0.18:1319 0.23:1760 0.28:1175 0.33:1568; do
    ring "${foot%:*}" 0 "${foot#*:}" 0.03
    noise "${foot%:*}" -7 0.001 0.015 bandpass 3200 1.5q
done
room 20 -14
