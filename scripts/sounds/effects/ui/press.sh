# shellcheck shell=bash
# Two marimba notes going up, on a soft click.
effect 0.26 -26
notes 0 0 12 'd a3' fade t 0 0.26 0.19
glide 0 -9 300 587 0.008 0.06
