# shellcheck shell=bash
# A steel ping on A, with a beating pair and a bar's overtones.
effect 0.42 -26
ring 0 0 1760 0.55
ring 0 -7 1774 0.45
ring 0 -9 4858 0.2
ring 0 -18 7410 0.08
ring 0 -10 880 0.12
noise 0 -11 0.0005 0.008 bandpass 4500 1q
