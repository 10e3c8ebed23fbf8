# shellcheck shell=bash
# A rubbery shove that bends downward.
effect 0.3 -29
glide 0 0 392 165 0.08 0.35 overdrive 8 0 tremolo 34 55
glide 0 -9 784 330 0.08 0.25
