# shellcheck shell=bash
# The shell bursts: a crunch, and a marimba fifth.
effect 0.7 -24
noise 0 -5 0.001 0.16 bandpass 2200 1q
notes 0.02 0 12 '[DA] [da]8'
room 50 -8
