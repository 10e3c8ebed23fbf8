### Dingle Pop.

dingle-pip = Pip
dingle-bo = Bo
dingle-back = Back
dingle-more = More

dingle-easy = Easy
dingle-medium = Medium
dingle-hard = Hard
dingle-insane = Insane
dingle-hills = Sunny Hills
dingle-cave = Crystal Cave
dingle-clouds = Cloud Isles
dingle-volcano = Mount Sneeze

## The pieces

dingle-red = Red
dingle-yellow = Yellow
dingle-blue = Blue
dingle-green = Green
dingle-purple = Purple
dingle-orange = Orange
dingle-white = White
dingle-pink = Pink
dingle-ball-help = Pops in a chain of three or more.
dingle-bumper = Bumper
dingle-bumper-help = Shots bounce off it. It holds nothing up.
dingle-chameleon = Chameleon
dingle-burst = Burst
dingle-flame = Flame
dingle-sliders = Sliders
dingle-changers = Changers
dingle-cloud-covers = Clouds
dingle-locks = Locks and keys
dingle-keys-to-locks = Keys
dingle-chicks = Chicks
dingle-bank-shots = Bank shots
dingle-lava = Lava
dingle-swap = Swap
dingle-dropping-ceiling = Dropping ceiling
dingle-new-rows = New rows
dingle-grumble = The Grumble

## What each piece does

dingle-lesson-swap = Swap the loaded ball for the next one: press Down, or click the next ball.
dingle-lesson-bumper = Shots bounce off a bumper. It never pops, and holds nothing up.
dingle-lesson-slider = Shots bounce off a slider, so time them. It turns round at any ball in its row.
dingle-lesson-chick = A chick cannot pop. Take away what holds it up, and it flies free.
dingle-lesson-changer = After every shot, a changer takes the colour on its small badge.
dingle-lesson-cloud = A cloud hides a ball, which still matches. Land or pop beside it to blow it away.
dingle-lesson-lock = Locked balls neither pop nor drop. Pop or drop a key to open the nearest locks.
dingle-lesson-lava = You lose if the lava reaches a ball. Balls that you drop push it back down.
dingle-lesson-dropping-ceiling = The ceiling comes down every few shots. It glows red just before.
dingle-lesson-new-rows = New rows push everything down. Keep the balls above the line.
dingle-lesson-grumble = Pop and drop balls in the light above him to hurt him. He sneezes clouds back.

## The story

dingle-story = The story
dingle-story-1 = In Dingle Dell lived two brothers: little Pip, and big Bo.
dingle-story-2 = One day along came the Grumble, a cloud with a terrible cold.
dingle-story-3 = AH-CHOO! He sneezed gumballs over the whole of their world.
dingle-story-4 = So Bo built a barrel, and Pip found a fuse.
dingle-story-5 = It works! Now all they need is someone who can aim.
dingle-normal = Normal
dingle-fast = Fast
# S is the key that switches the speed.
dingle-speed-with-key = S: { $speed }
dingle-skip = Skip

## The menu. A and B are the keys with which the brothers choose.

dingle-play = Play
dingle-maps = Maps
dingle-versus = Versus
dingle-instructions = Instructions
dingle-controls = Controls
dingle-high-scores = High scores
dingle-menu-bo-keys = <left><right> Bo walks, B chooses
dingle-menu-pip-keys = <up><down> Pip climbs, A chooses
dingle-menu-bo-pad = <left><right> Bo walks
dingle-menu-pip-pad = <up><down> Pip climbs

## Help and instructions

dingle-pop-heading = Pop
dingle-lesson-pop = Join three or more of a colour. What is left hanging drops.
dingle-lesson-fuse-heading = Beat the fuse
dingle-lesson-fuse = Shoot within seven seconds, or the bomb does it for you.
dingle-lesson-items-heading = Use your items
dingle-lesson-items = Popping shots win items. Arm one, and the next shot carries it.
dingle-help-more = Clear a classic map in as few turns as you can, and stay above the line. A streak of pops multiplies your points.
dingle-help-shoot = Shoot
dingle-help-click = Click
dingle-help-arm = Arm an item
dingle-guide-pop = Join three or more of a colour. What is left hanging drops, for more.
dingle-guide-win-heading = Win
dingle-guide-win = Clear the field in few turns. A ball below the line loses.
dingle-guide-hurry-heading = Hurry
dingle-guide-hurry = After seven seconds the bomb fires the barrel for you.
dingle-guide-streak-heading = Streak
dingle-guide-streak = Pop with shot after shot to multiply your points, up to 8 times.
dingle-guide-bumper = Shots bounce off it. It never pops, and need not be cleared.
dingle-guide-chameleon = The shot takes whichever colour beside it pops the most.
dingle-guide-burst = Removes the shot and all six of its neighbours.
dingle-guide-flame = Removes the whole row that the shot lands in.

## Maps and sets

# There are always four colours or more.
dingle-difficulty-terms = { $place }: { $colours } colours, points × { $factor }
dingle-map-locked = Win the one before
dingle-map-not-cleared = Not cleared yet
dingle-score-in-turns =
    { $turns ->
        [one] { $score } in { $turns } turn
       *[other] { $score } in { $turns } turns
    }
dingle-your-maps = Your maps
dingle-all-maps = All maps
dingle-show-folder = Show folder
dingle-design-heading = Design your own
dingle-design-advice = Paint a map, try it, and find it under All maps.
dingle-import-heading = Bring a level set
dingle-import-advice = Drop a Frozen Bubble level set on this window, and it shows up here.

## A round

dingle-difficulty-and-place = { $difficulty }: { $place }
dingle-score = SCORE
dingle-turns = TURNS
dingle-hint-pointer = Point and click, or <left><right> and <up>
dingle-hint-keys = <left><right> aim, <fire> shoots
dingle-items = Items
dingle-items-hint = Popping shots win items
dingle-items-hint-mission = { $pops } pops in a row win an item
dingle-empty-slot = Empty slot
dingle-armed = { $item } armed
dingle-chameleon-armed = It takes the best colour beside it
dingle-burst-armed = It removes all that it touches
dingle-flame-armed = It burns the row that it lands in
# There are always two shots or more. The last shot has the next message.
dingle-ceiling-drops-in = The ceiling drops in { $shots } shots
dingle-ceiling-drops-next = The ceiling drops after this shot!
dingle-new-row-in-seconds = New row in { $seconds } s
dingle-sneeze-next = He sneezes after this shot!
dingle-grumble-angered = A storm is brewing!
dingle-streak-factor = Streak × { $factor }
dingle-bank-factor = Bank shot × 2
dingle-spare-shots = Shots to spare!
dingle-spare-time = Time to spare!
dingle-spare-misses = Misses to spare!
dingle-spare-rows = Room to spare!
dingle-spare-items = Items to spare!

## Its end

dingle-mission-won = Mission done!
dingle-won = All clear!
dingle-tally-popped = Popped
dingle-tally-dropped = Dropped
dingle-tally-streaks = Streaks
dingle-tally-fireworks = Fireworks
dingle-tally-all-clear = All clear
dingle-lost = Oh no!
# The label of the points that were scored in an average turn.
dingle-a-turn = A TURN
dingle-add-name = Add your name
dingle-play-again = Play again
dingle-next-map = Next map
dingle-poke = Poke { $name }

## Versus

dingle-robot-1 = Dozy
dingle-robot-2 = Cog
dingle-robot-3 = King Tin
dingle-robot-4 = Slowcoach
dingle-robot-5 = Zippy
dingle-robot-6 = Magpie
dingle-robot-7 = Ricochet
dingle-robot-8 = Zenith
dingle-rival-1 = Half asleep
dingle-rival-2 = Steady
dingle-rival-3 = Sharp
dingle-rival-4 = Slow but sure
dingle-rival-5 = Fast and wild
dingle-rival-6 = Hoards items
dingle-rival-7 = Loves walls
dingle-rival-8 = Sees it all
dingle-beat-first = Beat { $name }
dingle-match-record = { $won }–{ $lost }
dingle-attacks = Items and chains
dingle-pointer-is-bos = Pointer is Bo's
dingle-duel-rules = Big pops and streaks send balls across, or block those that are coming. Three pops in a row win an item. Best of three.
dingle-chain-attack = Chain +{ $balls }
dingle-blocked = Blocked { $balls }
dingle-pair-items = Your swap key arms an item
dingle-a-friend = A friend
dingle-play-against = Play against { $name } ({ $note })
dingle-keys = Keys
dingle-versus-rules = Pop more than three, and the rest fly at your opponent. Clear your field, or outlast theirs. Best of three.
dingle-pips-keys = Pip: <p1-left><p1-right> aim, <p1-fire> shoots, <p1-swap> item
dingle-bos-keys = Bo: <p2-left><p2-right> aim, <p2-fire> shoots, <p2-swap> item
dingle-pads = In a match, press a button on a pad to join.
dingle-hint-first-player = <p1-left><p1-right> aim, <p1-fire> shoots
dingle-hint-second-player = <p2-left><p2-right> aim, <p2-fire> shoots
# There are always two shots or more. The last shot has the next message.
dingle-new-row-in = New row in { $shots } shots
dingle-new-row-next = New row next shot!
dingle-game-to = Game to { $name }!
dingle-next-game = Game { $game } begins in { $seconds }
dingle-draw = A draw!
dingle-match-over = Match!
dingle-match-to = { $name } wins!
dingle-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
dingle-rematch = Rematch

## Praise for a big pop, in large letters. In English it is drawn from pictures.

dingle-praise-good = GOOD!
dingle-praise-great = GREAT!
dingle-praise-excellent = EXCELLENT!
