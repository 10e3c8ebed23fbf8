import-done =
    { $count ->
        [one] Zaimportowano { $count } poziom. Jest wśród twoich poziomów w { $game }.
        [few] Zaimportowano { $count } poziomy. Są wśród twoich poziomów w { $game }.
       *[many] Zaimportowano { $count } poziomów. Są wśród twoich poziomów w { $game }.
    }
