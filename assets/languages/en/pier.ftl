### The Pier's story, and the names and tips of its levels.
### A message whose id begins with `authored-` stands for every text in a file that has exactly its English words.

authored-pier = The Pier

## Stretch 1

authored-pier-stretch-1 = The Dark Shore
authored-pier-story-1-1 = Every evening, for as long as anyone could remember, the fair lit up the sea.
authored-pier-story-1-2 = Then one night, something with great soft wings carried every light away.
authored-pier-story-1-3 = Every light but one. Glim was very small, and the pier was very long.
authored-pier-falling-stars = Falling Stars
authored-pier-falling-stars-tip = Match three of a colour. Pop a thread, and the star that hangs from it falls too.
authored-pier-beachcombing = Beachcombing
authored-pier-beachcombing-tip = Pop one balloon, and every touching balloon of its colour goes with it.
authored-pier-beach-picnic = Beach Picnic
authored-pier-beach-picnic-tip = Slide through three or more of a kind. Only the sushi on the order go in the hamper.
authored-pier-sea-sparkle = Sea Sparkle
authored-pier-sea-sparkle-tip = Click where the sparks are thickest, and each one will light the next.
authored-pier-beach-huts = Beach Huts
authored-pier-beach-huts-tip = Two balls wait for you. If the first fits no hut, swap it for the second.
authored-pier-bucket-and-spade = Bucket and Spade
authored-pier-bucket-and-spade-tip = No link crosses a window. Run round the sandcastle’s walls for long links and big points.
authored-pier-caught-in-the-creels = Caught in the Creels
authored-pier-caught-in-the-creels-tip = A firefly is caged in each creel. Pop all that holds a cage, and it drops and opens.
authored-pier-oyster-bed = Oyster Bed
authored-pier-oyster-bed-tip = Only a chain lifts a pearl. Find a trail of circles that leads to some, and light it.
authored-pier-shy-octopus = Shy Octopus
authored-pier-shy-octopus-tip = The octopuses hide in the arms. Set off a wasabi bomb to reach those you cannot link.
authored-pier-will-o-the-wisps = Will-o’-the-Wisps
authored-pier-will-o-the-wisps-tip = Let the wisps drift together. One long chain scores far more than two short ones.
authored-pier-three-for-a-penny = Three for a Penny
authored-pier-three-for-a-penny-tip = Darts come back slowly. Keep all three for the big shells, and let the pebbles go.
authored-pier-sea-fret = Sea Fret
authored-pier-sea-fret-tip = Each stripe keeps its colour under the fog. Follow it in, and trust it.
authored-pier-the-tide-comes-in = The Tide Comes In
authored-pier-the-tide-comes-in-tip = Wait for the quick wave to wash over the posts. Then one tap takes them all.
authored-pier-the-breakwater = The Breakwater
authored-pier-the-breakwater-tip = Grey stones never match, but an old sea mine blows up all that touches it.
authored-pier-a-rude-awakening = A Rude Awakening
authored-pier-a-rude-awakening-tip = Wait until he is under a bunch of seaweed, then cut it down on his head.

## Stretch 2

authored-pier-stretch-2 = The Boating Lake
authored-pier-story-2-1 = The Grumble had only swallowed the bulbs that fell. The thief had gone on, and had left a trail.
authored-pier-moons-on-the-water = Moons on the Water
authored-pier-moons-on-the-water-tip = A nova’s blast is wide enough to reach the next. Wait for them to line up.
authored-pier-golden-ducklings = Golden Ducklings
authored-pier-golden-ducklings-tip = The higher a golden duckling swims, the more it pays. Take each one near the top.
authored-pier-the-boathouse = The Boathouse
authored-pier-the-boathouse-tip = Stone squeezes a blast. Start in open water, where the berths empty into the lake.
authored-pier-skimming-stones = Skimming Stones
authored-pier-skimming-stones-tip = The creek is narrow. Skim each ball off a bank before it pops.
authored-pier-a-pair-of-oars = A Pair of Oars
authored-pier-a-pair-of-oars-tip = Chopsticks sweep a row and a column. A link of nine carves you a new pair.
authored-pier-summer-lightning = Summer Lightning
authored-pier-summer-lightning-tip = Lightning takes its whole row, and all below it falls. Dig up to the highest bolt.
authored-pier-regatta = Regatta
authored-pier-regatta-tip = Every crew must score. The red skiffs are the quickest, so keep a dart for them.
authored-pier-water-lilies = Water Lilies
authored-pier-water-lilies-tip = Tuck a Burst under a lily. It takes all that it touches, whatever the colour.
authored-pier-dont-rock-the-boat = Don’t Rock the Boat
authored-pier-dont-rock-the-boat-tip = Every miss rocks the boat, and too many sink it. Swap before you waste a shot.
authored-pier-cargo-punt = Cargo Punt
authored-pier-cargo-punt-tip = A link breaks each crate beside it. The strong ones in the hold take two knocks.
authored-pier-frozen-carp = Frozen Carp
authored-pier-frozen-carp-tip = Ice takes two hits. Land a shot or pop a group beside it to thaw the fish.
authored-pier-among-the-reeds = Among the Reeds
authored-pier-among-the-reeds-tip = Chicks cannot pop. Cut the reeds that hold them, and down they come.
authored-pier-lock-gates = Lock Gates
authored-pier-lock-gates-tip = Break the two gates, and three cramped pools become one wide lake.
authored-pier-dragonflies = Dragonflies
authored-pier-dragonflies-tip = They dart from side to side. Aim for the golden head as it slows to turn.
authored-pier-whiskers-supper = Whiskers’ Supper
authored-pier-whiskers-supper-tip = Your own blast only tickles him. Light the shoal as he swims into it, or as he gulps.

## Stretch 3

authored-pier-stretch-3 = Lantern Market
authored-pier-one-string-at-a-time = One String at a Time
authored-pier-one-string-at-a-time-tip = Follow one string of lanterns to its end. Each pop of the same colour pays more.
authored-pier-brass-gongs = Brass Gongs
authored-pier-brass-gongs-tip = Gongs never pop. Play round them, or ring one and let it turn your shot.
authored-pier-lantern-strings = Lantern Strings
authored-pier-lantern-strings-tip = Light the next lantern while the last still glows, and the multiplier keeps rising.
authored-pier-five-times-lucky = Five Times Lucky
authored-pier-five-times-lucky-tip = A streak multiplies gold too. Keep to one colour, and take each coin near the top.
authored-pier-set-menu = Set Menu
authored-pier-set-menu-tip = Every shot is on the menu, beside the cannon. Read ahead, and take the dishes in order.
authored-pier-dragon-dance = Dragon Dance
authored-pier-dragon-dance-tip = Choose red or yellow, and keep to it from head to tail. The pearl spares your streak.
authored-pier-jumping-jacks = Jumping Jacks
authored-pier-jumping-jacks-tip = Clicks are free, but time is short. Keep one chain crackling for as long as you can.
authored-pier-last-orders = Last Orders
authored-pier-last-orders-tip = The market is closing. When one lantern has nothing for you, hurry to the other.
authored-pier-star-anise = Star Anise
authored-pier-star-anise-tip = The spices are all mixed up. Thaw a star, and it takes the whole colour that hits it.
authored-pier-the-wasabi-seller = The Wasabi Seller
authored-pier-the-wasabi-seller-tip = Link beside wasabi to scoop it up. After a step that scoops none, it spreads.
authored-pier-paper-lanterns = Paper Lanterns
authored-pier-paper-lanterns-tip = A chick sleeps in each lantern. One cut of the cord saves peeling the paper.
authored-pier-sticky-fingers = Sticky Fingers
authored-pier-sticky-fingers-tip = Toffee! Striped shots stick just where they touch, but three of a colour still pop.
authored-pier-pearl-tea = Pearl Tea
authored-pier-pearl-tea-tip = The swirl goes where it is stirred, but the pearls do not. Wait until it meets them.
authored-pier-hot-skewers = Hot Skewers
authored-pier-hot-skewers-tip = A Flame cooks a whole row. Send it up the gap, or save it for the very top.
authored-pier-king-crabs-stall = King Crab’s Stall
authored-pier-king-crabs-stall-tip = Clear the sushi round King Crab. He drops crates as he runs, and wasabi once he is cross.

## Stretch 4

authored-pier-stretch-4 = The Helter-Skelter
authored-pier-story-4-1 = Old Whiskers and King Crab had been cross only because it was dark. The Baron liked it that way.
authored-pier-toffee-apples = Toffee Apples
authored-pier-toffee-apples-tip = Wasps love toffee. Pop each apple on the side that they have left alone.
authored-pier-up-the-inside = Up the Inside
authored-pier-up-the-inside-tip = In at the door and out at the top! A shot keeps its direction through a portal.
authored-pier-double-scoop = Double Scoop
authored-pier-double-scoop-tip = Clear the sushi that lie on ice to crack it. Thick ice needs a second lick.
authored-pier-the-spiral-stair = The Spiral Stair
authored-pier-the-spiral-stair-tip = A chain burns along the stair like a fuse. Click again to carry it over a gap.
authored-pier-round-the-tower = Round the Tower
authored-pier-round-the-tower-tip = The slide winds round the tower. Go up the outside, and cut it high.
authored-pier-round-the-bend = Round the Bend
authored-pier-round-the-bend-tip = Fire up the side of the tower, and a magnet swings your shot round into its stripes.
authored-pier-round-and-down = Round and Down
authored-pier-round-and-down-tip = One long link rides the slide from top to bottom. Then go back for the ice it left.
authored-pier-hold-on-to-your-hat = Hold On to Your Hat
authored-pier-hold-on-to-your-hat-tip = It is a quick ride down. Keep a streak going, and each pop pays up to four times.
authored-pier-gathering-speed = Gathering Speed
authored-pier-gathering-speed-tip = Every pop in a row pays more than the last. Swap rather than miss, and keep sliding.
authored-pier-down-the-slide = Down the Slide
authored-pier-down-the-slide-tip = A blast rides the current and sweeps both banks. Drop it in at the top.
authored-pier-coconut-shy = Coconut Shy
authored-pier-coconut-shy-tip = A helmet takes one tap, and the coconut another. Bare ones save you taps.
authored-pier-mind-your-head = Mind Your Head
authored-pier-mind-your-head-tip = The roof comes down as you shoot. Take the lowest step first.
authored-pier-the-mat-loft = The Mat Loft
authored-pier-the-mat-loft-tip = The crates are out of reach in the loft. Clear beneath them, and they tumble down to you.
authored-pier-penny-falls = Penny Falls
authored-pier-penny-falls-tip = Pennies heap up on the ledges, and blasts fall too. Let a heap grow, then drop one on it.
authored-pier-baron-on-the-tower = Baron on the Tower
authored-pier-baron-on-the-tower-tip = Let each slide climb into his ring before you pop it. Look out for what he plans.

## Stretch 5

authored-pier-stretch-5 = The Carousel
authored-pier-spinning-plates = Spinning Plates
authored-pier-spinning-plates-tip = A plate takes all of the commonest sushi. Link twelve round the ring to win another.
authored-pier-candyfloss = Candyfloss
authored-pier-candyfloss-tip = Hold to wind the wisps round your stick, sweep up some more, and let go.
authored-pier-runaway-horses = Runaway Horses
authored-pier-runaway-horses-tip = Every balloon that gets away costs a life. Stop the horse, then its saddle and pole.
authored-pier-once-more-round = Once More Round
authored-pier-once-more-round-tip = Every second shot brings a new row. Stay on until the music stops.
authored-pier-change-horses = Change Horses
authored-pier-change-horses-tip = Each portal leads to the next bay along, and the last leads back round to the first.
authored-pier-swingboats = Swingboats
authored-pier-swingboats-tip = Two boats of one colour swing together and apart. Throw as they touch.
authored-pier-the-painted-horse = The Painted Horse
authored-pier-the-painted-horse-tip = Chip the ice from the saddle and comb the wasabi from the mane, before it runs wild.
authored-pier-barrel-organ = Barrel Organ
authored-pier-barrel-organ-tip = The organ plays one tune over and over: red, yellow, green, blue. Keep time with it.
authored-pier-gallopers = Gallopers
authored-pier-gallopers-tip = The ride is too quick to chase. Hold the magnet by the track and let it bring them.
authored-pier-catherine-wheels = Catherine Wheels
authored-pier-catherine-wheels-tip = A bomb pops everything in its ring, and sets off any other bomb that it reaches.
authored-pier-organ-pipes = Organ Pipes
authored-pier-organ-pipes-tip = Every pipe must be emptied. Draw the notes out of the mouths, where pipes can share.
authored-pier-the-brass-ring = The Brass Ring
authored-pier-the-brass-ring-tip = Only yellow counts. Cut the rings loose, and watch each new row for more.
authored-pier-fare-dodger = Fare Dodger
authored-pier-fare-dodger-tip = King Crab drops a crate whenever you jostle him. Keep him running, and break his luggage.
authored-pier-painted-ponies = Painted Ponies
authored-pier-painted-ponies-tip = The poles sink with every new row. Get the riders off before they touch the floor.
authored-pier-luna = Luna
authored-pier-luna-tip = She rides round and round. Drop the horses on her, or bank a shot past her silk.

## Stretch 6

authored-pier-stretch-6 = The Ghost Train
authored-pier-story-6-1 = Her name was Luna. She held the lights as if she needed them, and fled. Behind her the shadows stirred.
authored-pier-ghosts-in-bow-ties = Ghosts in Bow Ties
authored-pier-ghosts-in-bow-ties-tip = One dart in the bow pops a whole ghost. The tall ones show their bows late.
authored-pier-ghost-orchids = Ghost Orchids
authored-pier-ghost-orchids-tip = Your own blast opens no bud. Catch a circle just as it crosses the heart of a bunch.
authored-pier-the-dining-car = The Dining Car
authored-pier-the-dining-car-tip = Clear the sushi under a dish until it reaches the floor. Then the next one is brought.
authored-pier-the-spectre-express = The Spectre Express
authored-pier-the-spectre-express-tip = Light a circle on the rails, and its blast rides on past every bud down the line.
authored-pier-ectoplasm = Ectoplasm
authored-pier-ectoplasm-tip = Green slime oozes from the ghost’s eyes, three cells at a time. Mop up between orders.
authored-pier-under-the-sheet = Under the Sheet
authored-pier-under-the-sheet-tip = Who is under there? A Chameleon finds a match even where you cannot see one.
authored-pier-trapdoors = Trapdoors
authored-pier-trapdoors-tip = Dishes drop straight through the gap. Upstairs or down, any link in their column helps.
authored-pier-old-bonehead = Old Bonehead
authored-pier-old-bonehead-tip = His teeth are shut tight. Go in through the eyes, and knock loose what is on his mind.
authored-pier-bats-in-the-tunnel = Bats in the Tunnel
authored-pier-bats-in-the-tunnel-tip = Bats are quick, but a blast lingers. Hang it in a gap that they must fly through.
authored-pier-trick-or-treat = Trick or Treat
authored-pier-trick-or-treat-tip = Look inside each bomb’s ring. If a wasp is there, pop the pumpkin by its skin.
authored-pier-boo = Boo!
authored-pier-boo-tip = Shots shy away from a repeller. Swerve round each ghost, or cut it down.
authored-pier-skeleton-key = Skeleton Key
authored-pier-skeleton-key-tip = Locked bones match nothing and never fall. Pop a key to open the nearest.
authored-pier-the-crooked-house = The Crooked House
authored-pier-the-crooked-house-tip = One side pulls and the other pushes, so every shot leans. Aim off to allow for it.
authored-pier-no-brakes = No Brakes
authored-pier-no-brakes-tip = The train gathers speed. Pop the carriages in order, so each bares the next coupling.
authored-pier-the-tunnel-of-groans = The Tunnel of Groans
authored-pier-the-tunnel-of-groans-tip = Locked gates pen him in, but they sink. Pelt him while you can, then take the keys.

## Stretch 7

authored-pier-stretch-7 = Under the Pier
authored-pier-up-the-ladder = Up the Ladder
authored-pier-up-the-ladder-tip = This field is taller than the screen. Knock out the rungs, and you climb.
authored-pier-by-the-tentacles = By the Tentacles
authored-pier-by-the-tentacles-tip = A dart only splits a full balloon. Pop a tentacle, and the chain takes all inside.
authored-pier-kelp-pods = Kelp Pods
authored-pier-kelp-pods-tip = Seeds fly away from your blast. Strike a pod from behind, and send them down the channel.
authored-pier-weed-on-the-piles = Weed on the Piles
authored-pier-weed-on-the-piles-tip = This weed never spreads, but it clings to the piles. Scrape it off to reach the ice below.
authored-pier-drifting-mine = Drifting Mine
authored-pier-drifting-mine-tip = Hold your dart until the quick bomb passes between the slow ones. All three go up.
authored-pier-rising-tide = Rising Tide
authored-pier-rising-tide-tip = The water is coming up. Hurry to the mines in each beam: one sets off all the rest.
authored-pier-iron-legs = Iron Legs
authored-pier-iron-legs-tip = Chains choke among the legs, but seeds fly between them. Aim along the aisles.
authored-pier-through-the-net = Through the Net
authored-pier-through-the-net-tip = In this mesh the long links run on the slant. Keep them to five or more for a streak.
authored-pier-lobster-pots = Lobster Pots
authored-pier-lobster-pots-tip = Pull the bow of a clean pot. Where wasps are tied in, pop the lobster’s tail instead.
authored-pier-cuttlefish = Cuttlefish
authored-pier-cuttlefish-tip = Its stripes change colour after every shot. The badge shows what comes next.
authored-pier-conger-eel = Conger Eel
authored-pier-conger-eel-tip = The eel winds a long way up. Reach past a coil and cut it, and the whole tail drops.
authored-pier-haul-the-creels = Haul the Creels
authored-pier-haul-the-creels-tip = Each creel has its own key, up on the rope. Open all three before the tide turns.
authored-pier-depth-charges = Depth Charges
authored-pier-depth-charges-tip = Drop the bombs deep before you set them off. The wreck is slow work for links alone.
authored-pier-spring-tide = Spring Tide
authored-pier-spring-tide-tip = The sea sends its rows by the clock. Be quick, and keep your head above water.
authored-pier-whiskers-wreck = Whiskers’ Wreck
authored-pier-whiskers-wreck-tip = He swims through the timbers. Gather pods in open water, and fire them as he comes up.

## Stretch 8

authored-pier-stretch-8 = The Winter Garden
authored-pier-skaters = Skaters
authored-pier-skaters-tip = A skater will knock your ball aside. Let one glide past, then shoot.
authored-pier-frosted-flowers = Frosted Flowers
authored-pier-frosted-flowers-tip = The flowers rush past. Pop the snowflake to hold them, while your darts come back.
authored-pier-black-ice = Black Ice
authored-pier-black-ice-tip = Nothing moves unless you drag it. Plan each chain so that it leaves no strays.
authored-pier-snowflake = Snowflake
authored-pier-snowflake-tip = Gather its six glittering arms. Read the badges, for a miss is dear in this cold.
authored-pier-icicles = Icicles
authored-pier-icicles-tip = An icicle need not be chipped away. Pop the snow that it hangs from, and it falls.
authored-pier-ice-fountain = Ice Fountain
authored-pier-ice-fountain-tip = The spray spreads and thins. Strike late enough to reach the pearls, but not too late.
authored-pier-the-hedge-maze = The Hedge Maze
authored-pier-the-hedge-maze-tip = You have few taps. Trace each hedge with your eye, and cut only the longest.
authored-pier-under-glass = Under Glass
authored-pier-under-glass-tip = Roses bloom behind frosted panes. Break one pane at a time, and pick the red.
authored-pier-the-curling-match = The Curling Match
authored-pier-the-curling-match-tip = Only pops off a wall or a sliding stone count. The roof creeps down meanwhile.
authored-pier-the-tea-trolley = The Tea Trolley
authored-pier-the-tea-trolley-tip = The belts slide one place after every step. See what they will line up for you next.
authored-pier-bumblebee = Bumblebee
authored-pier-bumblebee-tip = The bee is a magnet on the move. Fire when it is far off, or let it carry your shot.
authored-pier-figure-of-eight = Figure of Eight
authored-pier-figure-of-eight-tip = Skate both loops clean. The belts bring fresh partners to the sushi stuck on the ice.
authored-pier-the-palm-house = The Palm House
authored-pier-the-palm-house-tip = The rooms are sealed, but they share one multiplier. Save the richest room for last.
authored-pier-trim-the-tree = Trim the Tree
authored-pier-trim-the-tree-tip = Let the baubles climb before you set off the bomb. Keep wasps out of its ring.
authored-pier-king-crabs-hothouse = King Crab’s Hothouse
authored-pier-king-crabs-hothouse-tip = He hops between the beds while belts shift your links. In this heat, wasabi grows fast.

## Stretch 9

authored-pier-stretch-9 = The Big Wheel
authored-pier-all-aboard = All Aboard
authored-pier-all-aboard-tip = Riders sit all round the wheel. The spokes hold it up, so break those too.
authored-pier-teddies-turn = Teddies’ Turn
authored-pier-teddies-turn-tip = A teddy sinks safely on one balloon. Pop the chain, and leave the odd one out.
authored-pier-winding-gear = Winding Gear
authored-pier-winding-gear-tip = Each cog hangs on its locked axle, with the key behind. The winch lowers them all.
authored-pier-cockle-alley = Cockle Alley
authored-pier-cockle-alley-tip = A shell needs two touches. Knock it against the bank, so that it bounces back into you.
authored-pier-full-swing = Full Swing
authored-pier-full-swing-tip = Links of four or more fill the fever meter. Then three links burst wide and score double.
authored-pier-swinging-cars = Swinging Cars
authored-pier-swinging-cars-tip = The wind blows both ways. Pick your moment, cut the cars loose, and clear the rim.
authored-pier-switchback = Switchback
authored-pier-switchback-tip = A cracked shell stays cracked. Keep some circles back, to finish what you begin.
authored-pier-view-from-the-top = View from the Top
authored-pier-view-from-the-top-tip = Brush every cloud from the view before your car goes down. Gulls cross your aim.
authored-pier-rim-and-hub = Rim and Hub
authored-pier-rim-and-hub-tip = Crates ride the rim round a frozen hub. Dig out from the middle, and let a fever help.
authored-pier-spokes-and-spangles = Spokes and Spangles
authored-pier-spokes-and-spangles-tip = Everything hangs from the hub. Hit the wheel off centre, and its far side comes round.
authored-pier-jumbo-wheel = Jumbo Wheel
authored-pier-jumbo-wheel-tip = An elephant needs two balloons. The bomb in the hub spares only the far corners.
authored-pier-pinwheel = Pinwheel
authored-pier-pinwheel-tip = This wheel really flies. Light the fireworks near its rim as they whirl past.
authored-pier-wheel-of-shells = Wheel of Shells
authored-pier-wheel-of-shells-tip = A blast on the rim travels with the shell that it cracked. One by the spokes is wasted.
authored-pier-frosted-gondolas = Frosted Gondolas
authored-pier-frosted-gondolas-tip = The frozen gondolas are tight for links. Charge a fever in the hub, then burst outwards.
authored-pier-the-barons-hostages = The Baron’s Hostages
authored-pier-the-barons-hostages-tip = No chains now. Hit him with bows and bombs in his ring, and bring the teddies down.

## Stretch 10

authored-pier-stretch-10 = The Lighthouse
authored-pier-story-10-1 = From the top of the wheel Glim could see in. One by one, the stolen lights were going out.
authored-pier-the-keepers-supper = The Keeper’s Supper
authored-pier-the-keepers-supper-tip = The lamp turns each dish round. Send it down the tower, a whole flight with each fever.
authored-pier-eider-nursery = Eider Nursery
authored-pier-eider-nursery-tip = Ducklings swim straight and keep in line. Light the shoal that they have just left.
authored-pier-burning-oil = Burning Oil
authored-pier-burning-oil-tip = The lamp oil is alight, and rising. Only balls that you drop push it back down.
authored-pier-never-break-step = Never Break Step
authored-pier-never-break-step-tip = Keep to red all the way up the stair. Helmets spare the streak, but wasps end it.
authored-pier-past-the-landings = Past the Landings
authored-pier-past-the-landings-tip = Each landing is stone. Take the portal to get above it, and cut it down from there.
authored-pier-spray-on-the-rocks = Spray on the Rocks
authored-pier-spray-on-the-rocks-tip = Neither surf nor magnet moves a duckling. Carry your catch to where they are not.
authored-pier-lifeboat-night = Lifeboat Night
authored-pier-lifeboat-night-tip = Bring the crews down, and let no breaker past. Keep the chains clear of the crews.
authored-pier-green-water = Green Water
authored-pier-green-water-tip = A green sea climbs the rock, and the clock is running. Beat it back while you cook.
authored-pier-the-frosted-lens = The Frosted Lens
authored-pier-the-frosted-lens-tip = Thaw the lens ring by ring. The portals let you strike it from behind as it turns.
authored-pier-home-to-the-light = Home to the Light
authored-pier-home-to-the-light-tip = Let the wind blow the scattered pieces together, then pop each whole.
authored-pier-the-keepers-stair = The Keeper’s Stair
authored-pier-the-keepers-stair-tip = Each key opens the next flight. Climb to the chicks before the fire climbs to you.
authored-pier-a-feast-for-luna = A Feast for Luna
authored-pier-a-feast-for-luna-tip = Thaw the moth’s wings, unpack her crates and cook her specials. Make each fever count.
authored-pier-the-great-lens = The Great Lens
authored-pier-the-great-lens-tip = Split the beam: gather all four colours, with rows above and fire below.
authored-pier-the-great-lamp = The Great Lamp
authored-pier-the-great-lamp-tip = Free the fireflies from the rocks, the stair and the lamp. Save some clicks for the top.
authored-pier-the-last-light = The Last Light
authored-pier-the-last-light-tip = Follow her up: the door, the stair, the storm, the lamp. She is only afraid of the dark.

## The ending

authored-pier-ending-1 = “I was afraid of the dark,” said Luna, “and no light that I took would stay.”
authored-pier-ending-2 = “They last longer when you share them,” said Glim. They lit the great lamp together.
authored-pier-ending-3 = The lighthouse has a keeper now, and it is never dark there. The fair is open every night.
