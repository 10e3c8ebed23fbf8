### The daily round.

daily-title = Daily round
daily-date = { $date }: the same five for everyone
daily-streak =
    { $days ->
        [0] Start a streak
        [one] { $days } day
       *[other] { $days } days in a row
    }
daily-time-to-next = New rounds in { $hours } h { $minutes } min
daily-time-left = Finish any one within { $hours } h { $minutes } min
daily-making = Printing…
daily-new = New
daily-try-again = Try again
daily-best = Best
daily-play = Play today's { $game }
daily-back = Back
daily-bronze = Bronze
daily-silver = Silver
daily-gold = Gold
daily-result = Today's result
daily-points = { $points } / { $most }
daily-copy = Copy
daily-copy-result = Copy today's result
# This is copied for friends. The medals are five emoji, and the points are such as 9/15.
daily-line =
    { $days ->
        [one] Popcade { $date } { $medals } { $points }
       *[other] Popcade { $date } { $medals } { $points }, { $days } days in a row
    }
