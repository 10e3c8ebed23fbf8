# shellcheck shell=bash
# Two low, muted knocks that sag.
effect 0.26 -26
glide 0 0 250 220 0.02 0.14
glide 0 -6 500 440 0.02 0.09
glide 0 -14 750 660 0.02 0.07
glide 0.11 0 225 185 0.03 0.18
glide 0.11 -6 450 370 0.03 0.12
glide 0.11 -14 675 555 0.03 0.09
