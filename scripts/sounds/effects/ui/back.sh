# shellcheck shell=bash
# Two marimba notes going down, lower and darker than press.
effect 0.26 -28
notes 0 0 12 'A D3' lowpass 2500 fade t 0 0.26 0.19
