# shellcheck shell=bash
# Ticks that speed up, a chime played backwards, and the same chime struck.
effect 1 -23
for tick in 0:988 0.1:740 0.18:988 0.24:880 0.285:1175 0.32:1319; do
    ring "${tick%:*}" -7 "${tick#*:}" 0.04
done
wave 0 -5 '(sin(2*PI*880*t)+0.6*sin(2*PI*1174.66*t))/1.6*exp(9*(min(t,0.35)-0.35))*clip((0.37-t)/0.02,0,1)'
notes 0.36 0 8 "[ad'a']10"
room 50 -8
