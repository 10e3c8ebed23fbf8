### Night Reef's words. A message that is not here keeps its built-in text.

title-hero = Reef Hero
title-dingle = Pearl Pop

## Every round

round-ready = Deep breath…
round-go = Dive!
help-play = Let's dive
pause-title = Up for air
pause-resume = Dive back in
ending-won = Clear water!
ending-lost = Washed up
ending-time-up = Out of air!
ending-record = A new high tide!
ending-retry = Dive again
ending-next = Swim on
mission-won = The reef glows!
mission-out-of-shots = Out of pearls
mission-out-of-time = Out of air
mission-task-clear = Clear the water
mission-start-by-pointer = Click or tap to dive
mission-start-by-keys = <fire> dives

## Reef Hero. The fireflies are drawn as fry.

hero-matched = Popped
hero-dropped = Sunk
hero-usual-tip = Pop three or more of a colour. Clear the water early for a bonus.
hero-item-firefly = Fry
hero-ice-and-fireflies = Ice and fry
hero-lesson-firefly-heading = Fry
hero-lesson-firefly = Sink a trap, or burst it open. Each freed fish lights the whole path of one shot.
hero-lesson-hub-heading = The whirlpool
hero-lesson-hub = Everything turns round the whirlpool. Strike off centre to spin it and reach the far side.

## Pearl Pop. The chicks are drawn as fry, and the bomb as an anglerfish.

dingle-pip = Squib
dingle-bo = Otto
dingle-hills = The Shallows
dingle-cave = Violet Grotto
dingle-clouds = Sponge Garden
dingle-volcano = Fire Coral
dingle-chicks = Fry
dingle-lesson-chick = An egg cannot pop. Take away what holds it up, and the little fish swims free.
dingle-lesson-fuse-heading = Watch the lure
dingle-lesson-fuse = Shoot within seven seconds, or the anglerfish does it for you.
dingle-guide-hurry = After seven seconds the anglerfish fires the shell for you.
dingle-menu-bo-keys = <left><right> Otto walks, B chooses
dingle-menu-pip-keys = <up><down> Squib climbs, A chooses
dingle-menu-bo-pad = <left><right> Otto walks
dingle-menu-pip-pad = <up><down> Squib climbs
dingle-pointer-is-bos = Pointer is Otto's
dingle-pips-keys = Squib: <p1-left><p1-right> aim, <p1-fire> shoots, <p1-swap> item
dingle-bos-keys = Otto: <p2-left><p2-right> aim, <p2-fire> shoots, <p2-swap> item
dingle-story-1 = Down on the reef lived two friends: little Squib, and big Otto.
dingle-story-2 = One night the Grumble fell into the sea, and caught a terrible cold.
dingle-story-3 = AH-CHOO! He sneezed pearls over the whole of their reef.
dingle-story-4 = So Otto found a shell, and Squib woke the anglerfish.
dingle-mission-won = The reef glows!
dingle-won = Clear water!
dingle-lost = Washed up!
dingle-play-again = Dive again
dingle-spare-shots = Pearls to spare!
dingle-spare-time = Air to spare!
