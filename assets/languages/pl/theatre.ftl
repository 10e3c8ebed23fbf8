theatre-title = Powtórki
theatre-back = Wróć
theatre-folder = Folder
theatre-recent = Ostatnie
theatre-best = Rekordy
theatre-kept = Zapisane
theatre-recent-empty = Tu nagrywa się każda twoja runda.
theatre-best-empty = Tu trafi twoja najlepsza runda z każdego poziomu.
theatre-kept-empty = Zapisz powtórkę podczas oglądania, a tu zostanie.
theatre-drop-hint = Upuść na to okno powtórkę znajomego, by ją obejrzeć.
theatre-recent-hint =
    { $rounds ->
        [one] Zostaje tu ostatnia runda.
        [few] Zostają tu { $rounds } ostatnie rundy.
       *[many] Zostaje tu { $rounds } ostatnich rund.
    }
theatre-best-hint = Więcej jest w Top 10 każdego poziomu.
theatre-kept-pointer-hint = Przytrzymaj powtórkę, by ją usunąć.
theatre-kept-keys-hint = <erase> usuwa powtórkę.
theatre-page = Strona
theatre-page-of = { $page } z { $pages }
theatre-row = Obejrzyj: { $game }, { $level }, wynik { $score }
theatre-row-unplayable = { $file }, nie można odtworzyć
theatre-unplayable = Nie można odtworzyć: { $cause }
theatre-missing = Brak powtórki
theatre-length = trwa { $time }
theatre-unfinished = przerwana
theatre-won = wygrana
theatre-lost = porażka
theatre-delete-title = Usuń powtórkę
theatre-delete-question = Usunąć tę powtórkę z „{ $name }”? Plik zniknie na zawsze.
theatre-delete = Usuń
theatre-timeline = Oś czasu
theatre-position = { $position } / { $length }
theatre-play = Odtwórz
theatre-step = Krok naprzód
theatre-step-back = Krok wstecz
theatre-slower = Wolniej
theatre-faster = Szybciej
theatre-speed =
    { $percent ->
        [25] ¼×
        [50] ½×
       *[100] 1×
        [200] 2×
        [400] 4×
        [800] 8×
    }
theatre-keep = Zapisz
theatre-is-kept = Zapisana
theatre-race = Wyścig
theatre-take-over = Przejmij
theatre-checking = Sprawdzanie, { $percent }%
theatre-unverified = Błąd weryfikacji
theatre-standard = Zgodna, standardowa
theatre-not-standard = Zgodna, niestandardowa
theatre-unverified-notice = Ta powtórka nie przeszła weryfikacji: { $cause }.
theatre-not-standard-notice = Ta powtórka jest niestandardowa: { $reason }.
