import-done =
    { $count ->
        [one] Se importó { $count } nivel. Está entre tus niveles de { $game }.
       *[other] Se importaron { $count } niveles. Están entre tus niveles de { $game }.
    }
