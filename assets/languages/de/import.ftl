import-done =
    { $count ->
        [one] { $count } Level importiert. Es liegt bei deinen eigenen Leveln in { $game }.
       *[other] { $count } Level importiert. Sie liegen bei deinen eigenen Leveln in { $game }.
    }
