### Tickets, and the prize booth.

door-prizes = Prizes

tickets-paid = Tickets +{ $tickets }
tickets-in-all = You have { $tickets }
tickets-for-nothing = Play for longer to earn some
tickets-for-playing = For the time that you played
tickets-for-win = Playing { $playing }, winning { $winning }
tickets-for-stars = Playing { $playing }, new stars { $stars }
tickets-for-all = Playing { $playing }, winning { $winning }, new stars { $stars }

booth-title = Prizes
booth-cannons = Cannons
booth-skins = Bubbles
booth-backdrops = Backdrops
booth-pieces = Fair
booth-more = More prizes
booth-plain-cannon = Plain cannon
booth-plain-skin = Plain bubbles
booth-plain-backdrop = Each game's own
booth-for-cannon = A cannon for { $game }
booth-for-skin = For Bubble Hero and Dingle Pop
booth-for-backdrop = For both shooters and Sushi Gone
booth-for-piece = For the fair at the front door
booth-modded = A mod's own look shows instead
booth-tag-owned = Yours
booth-tag-in-use = In use
booth-buy = Buy for { $price }
booth-short = Earn { $tickets } more
booth-wear = Use it
booth-worn = In use
booth-standing = At the front door
booth-yours = It's yours!

# The built-in prizes, by their ids in assets/prizes.toml.
prize-name =
    { $id ->
        [seaside-rock] Stick of Rock
        [rocket] Moon Rocket
        [frost] Frost Crystal
        [kraken] Kraken
        [dragon] Jade Dragon
        [carrot] Prize Carrot
        [cornet] Ice Cream Cornet
        [beehive] Honey Hive
        [tin-robot] Tin Robot
        [castle] Sandcastle
        [humbugs] Swirl Sweets
        [buttons] Buttons
        [wool] Balls of Wool
        [buns] Iced Buns
        [blossoms] Blossoms
        [lanterns] Paper Lanterns
        [jewels] Cut Jewels
        [sunset] Palm Sunset
        [reef] Coral Reef
        [sweetland] Sweet Valley
        [blossom-moon] Blossom Moon
        [toadstools] Glowing Wood
        [city] Neon Harbour
        [planets] Ringed Planet
        [balloon-cart] Balloon Cart
        [kite] Fish Kite
        [sea-lion] Juggling Sea Lion
        [windmill] Toy Windmill
        [hot-air] Hot-Air Balloon
        [swingboat] Swingboat
        [airship] Airship
        [gallopers] Gallopers
        [fireworks] Fireworks
        [star-wheel] Star Wheel
       *[other] { $id }
    }
