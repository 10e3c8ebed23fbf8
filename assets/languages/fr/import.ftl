import-done =
    { $count ->
        [one] { $count } niveau importé. Il est parmi tes niveaux dans { $game }.
       *[other] { $count } niveaux importés. Ils sont parmi tes niveaux dans { $game }.
    }
