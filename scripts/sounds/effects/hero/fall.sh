# shellcheck shell=bash
# A slide whistle going down, with marimba notes tumbling after it.
effect 0.65 -26
wave 0 -3 'sin(2*PI*1500*0.5*(1-exp(-t/0.5))+1.2*sin(2*PI*13*t))*min(t/0.02,1)*exp(-3.5*t)'
notes 0 0 12 "d' a f d3/2 A3/2 F2 D3"
