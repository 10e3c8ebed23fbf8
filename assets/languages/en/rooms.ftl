### Together: rooms, their matches and the cup.

## The hall

together = Together
rooms-about = Play all five games with friends, up to 20 in a room.
rooms-host = Host a room
rooms-paste = Paste an invite
rooms-no-invite = The clipboard holds no whole invite. Ask the host to copy theirs and send it to you.
rooms-nearby = Rooms nearby
rooms-looking = Looking for rooms on your network…
rooms-network-off = The network is switched off for this run. You can still play against bots.
rooms-page = Page { $page } of { $pages }
rooms-room-of = { $name }’s room
rooms-row =
    { $players ->
        [one] { $mode } · 1 player
       *[other] { $mode } · { $players } players
    }
rooms-row-host-must-update = Its host must update Popcade
rooms-row-guest-must-update = Update Popcade to join
rooms-no-dropping = Leave the room before you open a file.

## The internet

rooms-internet = Play far away
rooms-internet-on = Internet play is on
rooms-internet-off = Internet play is off
rooms-consent = To reach friends far away, Popcade connects through a relay server that the host chooses. Whoever runs the relay, everyone who has your invite, and the host of a room that you join can see your IP address. What is played stays encrypted.
rooms-agree = I agree
rooms-stay-local = Stay on my network
rooms-relay = Relay for the rooms that you host
rooms-public-relays = The public relays of iroh’s makers
rooms-own-relay = Your own relay
rooms-relay-is-no-address = It must begin with https:// or http://

## Coming and going

rooms-connecting = Connecting…
rooms-knocking = Waiting for the host to let you in…
rooms-try-internet = If your friend is far away, you both need internet play switched on.
rooms-reconnecting = No connection. Trying for { $seconds } s more.
rooms-end-left = You have left the room.
rooms-end-closed = The host has closed the room.
rooms-end-host-lost = The host has gone, or the connection has.
rooms-end-no-answer = The room does not answer. It may have closed.
rooms-end-full = The room is full.
rooms-end-not-let-in = The host has not let you in.
rooms-end-removed = The host has removed you from the room.
rooms-end-too-late = You were away for too long, and have left the room.
rooms-end-dropped = The room has dropped you for sending what it does not allow.
rooms-end-host-must-update = The host has an older Popcade, and must update it.
rooms-end-guest-must-update = The host has a newer Popcade. Update yours to join.
rooms-end-host-broke-protocol = The host has sent something that is not allowed, so you have left.
rooms-end-failed = No connection can be made: { $cause }.
rooms-leave = Leave the room
rooms-leave-question = The match goes on without you.
rooms-close-question = You are the host, so the room closes for everyone.

## The lobby

rooms-copy-invite = Copy invite
rooms-invite-changed = The invite has changed, so that the old one lets nobody in unasked.
rooms-knock = { $name } asks to join
rooms-let-in = Let in
rooms-refuse = Refuse
rooms-manage = Player
rooms-remove = Remove
rooms-add-bot = Add a bot
rooms-bot = Bot
rooms-bots-careless = Careless bots
rooms-bots-ordinary = Ordinary bots
rooms-bots-expert = Expert bots
rooms-is-host = Host
rooms-ready = Ready
rooms-not-ready = Not ready
rooms-away = Away
rooms-watch = Only watch
rooms-watching = Watching
rooms-no-team = No team
rooms-team-red = Team 1, red
rooms-team-blue = Team 2, blue
rooms-team-green = Team 3, green
rooms-team-gold = Team 4, gold
rooms-needs-rival = Invite a friend or add a bot
rooms-waiting-for =
    { $players ->
        [one] 1 player is not ready
       *[other] { $players } players are not ready
    }
rooms-waiting-for-host = Waiting for the host
rooms-mode = Mode
rooms-game = Game
rooms-level = Level
rooms-race = Race
rooms-race-rule = One level for all. Win it with the best score.
rooms-battle = Battle
rooms-battle-rule = Big pops attack a rival, harder each minute. The last one standing wins.
rooms-cup = Cup
rooms-cup-rule = Five rounds, one in each game. Every place earns points.
rooms-emote-hello = Hello
rooms-emote-laugh = Ha ha
rooms-emote-wow = Wow
rooms-emote-oops = Oops
rooms-emote-bravo = Well played
rooms-emote-love = Love it

## A match

rooms-cup-round = Round { $round } of { $rounds }
rooms-target-by-pointer = Click a rival to attack them
rooms-target-by-keys = <restart> chooses your target
rooms-time-limit = Limit
rooms-place-of = #{ $place } of { $players }
rooms-tile-out = Out
rooms-tile-done = Done
rooms-tile-left = Left
rooms-tile-marked = Marked
rooms-foul-checksum = Out of step
rooms-foul-attacks = Missed attacks
rooms-foul-slow = Ran slow
rooms-finish = Finish!
rooms-all-fields = All fields
rooms-menu = Menu
rooms-match-goes-on = Still playing
rooms-back-to-match = Back to the match

## Results

rooms-cup-after = After round { $round } of { $rounds }
rooms-cup-over = The cup is won!
rooms-cup-points = { $points } (+{ $gained })
rooms-next-round = { $game } in { $seconds }
rooms-tickets = +{ $tickets }
rooms-rematch = Rematch
rooms-to-lobby = Lobby
rooms-watch-replay = Watch the replay
