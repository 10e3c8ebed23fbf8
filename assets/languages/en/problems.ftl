### What has gone wrong, as it matters to a player. The technical cause follows in English.

problem-other = That could not be done.
problem-unreadable = A file cannot be read.
problem-unwritable = A file cannot be saved.
problem-too-new = A file needs a newer Popcade.
problem-profile = Your profile cannot be read in full.
problem-settings = Your settings cannot be read in full.
problem-mod = A mod cannot be used in full.
problem-level = A level has a mistake in it.
problem-replay = A replay is damaged.
problem-panic = Something went wrong inside Popcade.
problem-fatal = Popcade has to stop.
problem-fatal-gpu = Popcade has to stop, because it cannot draw on this computer's GPU.

## The GPU. Each name is that of an adapter.

gpu-chosen = The GPU “{ $name }” now draws.
gpu-restarted = The graphics device was lost, and has been started again.
gpu-replaced = A GPU could not show its picture, so “{ $name }” draws in its place.
gpu-preferred-unusable = The GPU “{ $preferred }” cannot be used, so “{ $name }” draws in its place.
