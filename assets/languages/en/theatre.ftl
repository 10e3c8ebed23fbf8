### The replay theatre: its lists and its viewer.

theatre-title = Replays
theatre-back = Back
theatre-folder = Folder
theatre-recent = Recent
theatre-best = Best
theatre-kept = Kept
theatre-recent-empty = Every round that you play is recorded here.
theatre-best-empty = Your best round on each level will be here.
theatre-kept-empty = Keep a replay while you watch it, and it stays here.
theatre-drop-hint = Drop a friend's replay on this window to watch it.
theatre-recent-hint =
    { $rounds ->
        [one] The last round stays here.
       *[other] The last { $rounds } rounds stay here.
    }
theatre-best-hint = Each level's top ten has more.
theatre-kept-pointer-hint = Press and hold one to delete it.
theatre-kept-keys-hint = <erase> deletes one.
theatre-page = Page
theatre-page-of = { $page } of { $pages }

theatre-row = Watch { $game }, { $level }, with a score of { $score }
theatre-row-unplayable = { $file }, which cannot be played
theatre-unplayable = Cannot be played: { $cause }
theatre-missing = Replay missing
theatre-length = { $time } long
theatre-unfinished = unfinished
theatre-won = won
theatre-lost = lost
theatre-delete-title = Delete replay
theatre-delete-question = Delete this replay of “{ $name }”? Its file goes for good.
theatre-delete = Delete

## The viewer

theatre-timeline = Timeline
theatre-position = { $position } / { $length }
theatre-play = Play
theatre-step = Step forward
theatre-step-back = Step back
theatre-slower = Slower
theatre-faster = Faster
theatre-speed =
    { $percent ->
        [25] ¼×
        [50] ½×
       *[100] 1×
        [200] 2×
        [400] 4×
        [800] 8×
    }
theatre-keep = Keep
theatre-is-kept = Kept
theatre-race = Race
theatre-take-over = Take over
theatre-checking = Checking, { $percent }%
theatre-unverified = Does not verify
theatre-standard = Verified, standard
theatre-not-standard = Verified, not standard
theatre-unverified-notice = This replay does not verify: { $cause }.
theatre-not-standard-notice = This replay is not standard: { $reason }.
