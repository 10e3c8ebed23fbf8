# shellcheck shell=bash
# A harp runs upward as the silk pays out.
effect 0.8 -24
notes 0 0 46 "D F A d f a6"
noise 0 -17 0.1 0.4 bandpass 3000 3q lowpass 6000 tremolo 40 90
room 40 -9
