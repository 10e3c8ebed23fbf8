# shellcheck shell=bash
# A bowl is set down, and the counter's bell rings twice.
effect 1.1 -23
glide 0 -5 294 196 0.01 0.08
for stroke in 0.03 0.17; do
    ring "$stroke" 0 2349 0.8
    ring "$stroke" -9 1175 0.6
    ring "$stroke" -15 6270 0.25
done
room 40 -10
