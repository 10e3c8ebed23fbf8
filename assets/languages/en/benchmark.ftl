### The screen that scores the computer's speed.

benchmark = Benchmark
benchmark-score-it = Get a score
benchmark-score-it-note = Times the five games, crowds and a million circles. It takes about three minutes.
benchmark-stress = Stress test
benchmark-stress-note = Repeats one heavy scene until you stop it, to show whether the speed holds.
benchmark-stop = Stop
benchmark-leave-alone = The scenes run out of sight. Leave the computer alone meanwhile.

benchmark-score = Score
benchmark-games = Games
benchmark-crowds = Crowds
benchmark-million = Million
benchmark-spread = Passes: { $passes }. They scored from { $least } to { $most }.
benchmark-setup = Suite { $version } · { $adapter }
benchmark-noisy = The passes disagree. Close other programs, and try again.
benchmark-software = No graphics card is in use, so this scores only the processor.

benchmark-steadiness = Steadiness
benchmark-loops = Loops: { $loops }. They ran at { $least } to { $most } frames a second.
benchmark-steady = The speed holds.
benchmark-unsteady = The speed varies. The computer may be hot, or busy with something else.
