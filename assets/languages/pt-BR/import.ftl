import-done =
    { $count ->
        [one] { $count } nível importado. Está entre os seus níveis em { $game }.
       *[other] { $count } níveis importados. Estão entre os seus níveis em { $game }.
    }
