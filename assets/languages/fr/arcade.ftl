door-daily = Défi du jour
door-daily-streak = Défi du jour : { $days }
door-replays = Replays
door-mods = Mods
door-quit = Quitter
stall-open-menu = Ouvrir le menu
stall-play = Jouer
attract-click = Clique pour jouer
attract-key = Presse une touche
attract-button = Presse un bouton
about-introduction = Popcade { $version } : l’arcade du bord de mer où tout fait pop.
about-licence-heading = Logiciel libre
about-licence = Licence MIT ou Apache-2.0
about-lettering-heading = Police
about-lettering = Noto Sans, de Google
about-instruments-heading = Instruments
about-instruments = Fluid R3, de Frank Wen
help-play = On joue !
help-aim = Viser
help-point = Souris
help-either = { $pointer } ou { $keys }
round-ready = Prêt…
round-go = Partez !
zoom-in = Zoomer
zoom-out = Dézoomer
round-slowed = Ralenti à { $percent } % pour suivre
round-by-bot = Un bot joue
round-by-replay = Replay
round-taken-over = Reprise
ghost-ahead = +{ $points }
ghost-behind = −{ $points }
resuming-title = Un instant
resuming-text = Voyons où tu en étais…
resuming-failed = Impossible de reprendre ce parcours. { $cause }
unfinished-run-title = Parcours inachevé
unfinished-run = Ton parcours en est au niveau { $level }, avec un score de { $score }. Une nouvelle partie y met fin.
unfinished-run-waiting = Un ancien parcours en est au niveau { $level }, avec un score de { $score }. Il est conservé si tu lances une partie.
unfinished-runs-title = Parcours inachevés
unfinished-runs = Tu as ici { $runs } parcours inachevés. Reprends-en un, les autres attendront.
unfinished-runs-choice = Niveau { $level }, score { $score }
exit-leave-title = Quitter la manche
exit-loses-match = Le match en cours sera perdu.
exit-loses-run = Tu perdras ce parcours, qui en est au niveau { $level }.
exit-loses-stage = Tu perdras les points marqués dans ce niveau ({ $points }).
exit-loses-score = Tu perdras ton score de { $score }.
pause-title = Pause
pause-resume = Reprendre
ending-won = Réussi !
ending-lost = Perdu
ending-time-up = Temps écoulé !
ending-cut-short = Fin
ending-total = Total
ending-record = Record battu !
ending-place = Rang { $place }, record { $best }
ending-name = Nom : { $name }
ending-retry = Rejouer
ending-watch-again = Revoir
ending-next = Suivant
ending-restart-stage = Refaire le niveau (gratuit)
name-of-player = Ton nom
name-is-empty = Saisis un nom.
name-hint = Tape ou choisis les lettres.
name-pad-hint = <confirm> écrit, <erase> efface, <pause> valide
scores-row = Rang { $place } : { $name }, { $score }
scores-rounds =
    { $rounds ->
        [0] La première place est libre
        [one] Joué une fois
       *[other] Joué { $rounds } fois
    }
scores-turns =
    { $turns ->
        [one] { $turns } coup
       *[other] { $turns } coups
    }
scores-full-guide = guide
scores-slowed = lent
title-hero = Bubble Hero
title-boomshine = Son of Boomshine
title-sushi = Sushi Gone
title-dingle = Dingle Pop
title-balloon = Pop the Balloon
title-night = Virée de nuit
title-matches = Ensemble
