### The Pier and other packs: their maps, their stories and their list.

door-pier = The Pier
door-pier-invitation = Light the fair again
door-pier-progress =
    { $stalls ->
        [one] 1 stall lit
       *[other] { $stalls } stalls lit
    }, { $stars ->
        [one] 1 star
       *[other] { $stars } stars
    }

## The map

map-level = { $number }. { $name }
map-stars =
    { $stars ->
        [0] Not yet won
        [one] 1 star
       *[other] { $stars } stars
    }
map-locked = Locked
map-stars-earned = Stars
map-stretch = Stretch { $number } of { $count }
map-earlier = The stretch before
map-later = The next stretch
map-stars-lacking =
    { $stars ->
        [one] 1 more star opens it
       *[other] { $stars } more stars open it
    }
map-stretch-locked =
    { $stars ->
        [one] Earn 1 more star to open this stretch.
       *[other] Earn { $stars } more stars to open this stretch.
    }
map-level-locked = Win one of the two levels before it.
map-level-broken = This level cannot be read. The way leads past it.

## Stories

story = Story
story-turn = Next
story-skip = Skip

## The list

packs-title = Packs
packs-more = More
packs-advice = A mod can add a pack with a map of its own. Levels that share a set are listed here too.
pack-open = Map
pack-levels-won = { $won } of { $count } won
pack-levels-of-game-won = { $game }: { $won } of { $count } won
