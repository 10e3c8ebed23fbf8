### The achievements, and the page of statistics.

door-achievements = Achievements
achievements-title = Achievements
achievements-count = { $earned } of { $count }
achievements-progress = { $done } / { $goal }
achievements-earned-on = Earned { $date }
achievements-not-earned = Not yet earned
achievements-counting = Looking through your replays…
achievements-news =
    { $others ->
        [0] Achievement: { $name }
       *[other] Achievements: { $name } and { $others } more
    }
achievements-of-daily = Daily round
achievements-of-curiosity = Curiosity

## Statistics

statistics-title = Statistics
statistics-time = Time played
statistics-hours = { $hours } h { $minutes } min
statistics-minutes = { $minutes } min
statistics-rounds = Rounds
statistics-wins = Wins
statistics-stalls = Stalls lit
statistics-medals = Daily medals
statistics-streak = Best streak

## Bubble Hero

achievement-avalanche = Avalanche
achievement-avalanche-task = Drop 30 bubbles with one shot.
achievement-chain-lightning = Chain lightning
achievement-chain-lightning-task = Set off 6 special bubbles with one shot.
achievement-sure-shot = Sure shot
achievement-sure-shot-task = Pop with 20 shots in a row in a mission.
achievement-clear-skies = Clear skies
achievement-clear-skies-task = Win all 27 classic levels.
achievement-master-gunner = Master gunner
achievement-master-gunner-task = Earn three stars in 10 of its missions.
statistics-hero-removed = Bubbles popped
statistics-hero-shot = Best shot
statistics-hero-drop = Biggest drop

## Son of Boomshine

achievement-clean-sweep = Clean sweep
achievement-clean-sweep-task = In a run, leave at most one circle of a stage that has 30 or more.
achievement-still-water = Still water
achievement-still-water-task = Pass 8 stages of a run without a repeat.
achievement-wildfire = Wildfire
achievement-wildfire-task = Raise the multiplier of a mission’s chain to 8.
achievement-galaxy = Galaxy
achievement-galaxy-task = Catch 10,000 circles with one chain.
achievement-pond-keeper = Pond keeper
achievement-pond-keeper-task = Earn three stars in 10 of its missions.
statistics-boomshine-caught = Circles caught
statistics-boomshine-chain = Longest chain
statistics-boomshine-multiplier = Top multiplier

## Sushi Gone

achievement-long-lunch = Long lunch
achievement-long-lunch-task = Link 15 sushi at once.
achievement-too-hot = Too hot to handle
achievement-too-hot-task = Clear 30 blocks at once with special blocks.
achievement-feeding-frenzy = Feeding frenzy
achievement-feeding-frenzy-task = Work up a fever 10 times.
achievement-regular = Regular
achievement-regular-task = Pass 8 levels in one round.
achievement-head-chef = Head chef
achievement-head-chef-task = Earn three stars in 10 of its missions.
statistics-sushi-eaten = Sushi eaten
statistics-sushi-link = Longest link
statistics-sushi-blast = Biggest blast

## Dingle Pop

achievement-cloudburst = Cloudburst
achievement-cloudburst-task = Drop 25 balls with one shot.
achievement-on-a-roll = On a roll
achievement-on-a-roll-task = Pop with 15 shots in a row.
achievement-giant-killer = Giant killer
achievement-giant-killer-task = Beat the strongest computer in Versus.
achievement-hill-to-volcano = From hill to volcano
achievement-hill-to-volcano-task = Win all 20 maps.
achievement-third-brother = Third brother
achievement-third-brother-task = Earn three stars in 10 of its missions.
statistics-dingle-removed = Balls popped
statistics-dingle-drop = Biggest drop
statistics-dingle-streak = Longest streak

## Pop the Balloon

achievement-one-dart = One dart
achievement-one-dart-task = Pop 20 balloons with one tap.
achievement-true-colours = True colours
achievement-true-colours-task = Raise a colour streak’s multiplier to 5.
achievement-happy-landings = Happy landings
achievement-happy-landings-task = Bring 25 passengers safely down.
achievement-magpie = Magpie
achievement-magpie-task = Catch 50 golden balloons.
achievement-sky-marshal = Sky marshal
achievement-sky-marshal-task = Earn three stars in 10 of its missions.
statistics-balloon-popped = Balloons popped
statistics-balloon-chain = Longest chain
statistics-balloon-rescued = Rescues

## The Pier

achievement-first-light = First light
achievement-first-light-task = Beat a boss on the Pier.
achievement-both-ways = The long way round
achievement-both-ways-task = Light all 15 stalls of one stretch.
achievement-blaze = Ablaze
achievement-blaze-task = Earn all 45 stars of one stretch.
achievement-keeper = The keeper
achievement-keeper-task = Light the lighthouse.
achievement-every-bulb = Every last bulb
achievement-every-bulb-task = Light all 150 stalls.

## The daily round

achievement-gold-medal = Gold
achievement-gold-medal-task = Win a gold medal in a daily round.
achievement-full-house = Full house
achievement-full-house-task = Win a medal in all 5 daily rounds of one day.
achievement-golden-day = Golden day
achievement-golden-day-task = Make a day’s result of 13 or more.
achievement-season-ticket = Season ticket
achievement-season-ticket-task = Finish a daily round on 7 days in a row.
achievement-medal-drawer = A drawer full
achievement-medal-drawer-task = Win 50 daily medals.

## Curiosity

achievement-architect = Architect
achievement-architect-task = Save a level of your own in the designer.
achievement-ghost = Ghost of a chance
achievement-ghost-task = Race a replay’s ghost, and finish ahead of it.
achievement-directors-cut = Director’s cut
achievement-directors-cut-task = Take over in the middle of a replay, and finish the round.
achievement-lucky-dip = Bottom of the barrel
achievement-lucky-dip-task = Win a Lucky dip of difficulty 5.
achievement-collector = Seen it all
achievement-collector-task = Meet 40 different pieces.
