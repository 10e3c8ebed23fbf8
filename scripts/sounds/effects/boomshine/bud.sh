# shellcheck shell=bash
# A flower opening: a run up the harp to a held flute note.
effect 1.2 -23
notes 0 0 46 'A d e f a10'
notes 0.2 -5 73 'a10'
room 65 -5
