# shellcheck shell=bash
# A ratchet turns by one notch. Quiet, because it comes with every step.
effect 0.35 -33
noise 0 -6 0.05 0.3 bandpass 420 1.4q lowpass 1200 tremolo 38 70
for tooth in 0:587 0.06:659 0.12:587 0.2:440; do
    ring "${tooth%:*}" -3 "${tooth#*:}" 0.04
done
