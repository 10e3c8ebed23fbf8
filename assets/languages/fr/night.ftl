door-night-run = Virée de nuit
night-rules = Une nuit à la fête : douze étapes en trois actes, chacun clos par un boss. À chaque étape, choisis une manche parmi trois. Gagne-la, et tu prends un grigri, qui agit dans tous les jeux jusqu’à l’aube. Perds-la, et une de tes lanternes s’éteint. La virée s’enregistre au fur et à mesure.
night-help-choose = Choisir
night-help-click = Clic sur une carte
night-which = Nuit
night-name = Nuit { $night } sur { $nights }
night-1 = Douze étapes dans cinq jeux, avec trois vies. Chaque victoire donne un grigri.
night-2 = Chaque objectif est plus haut.
night-3 = Chaque objectif est plus haut, et les boss sont plus coriaces encore.
night-4 = Comme la troisième nuit, et aucun lot ne rend de vie.
night-5 = Comme la quatrième nuit, avec des objectifs encore plus hauts.
night-6 = Comme la cinquième nuit, avec deux vies seulement.
night-closed = Gagne la nuit { $night } pour ouvrir celle-ci.
night-no-best = Aucun score
night-start = Lancer la virée
night-daily = Virée du jour
night-charms = Grigris
night-waiting =
    { $lives ->
        [one] Ta virée de la nuit { $night } t’attend, avec { $lives } vie.
       *[other] Ta virée de la nuit { $night } t’attend, avec { $lives } vies.
    }
night-closed-charm = Grigri verrouillé
night-opens-after =
    { $stops ->
        [one] Gagne encore { $stops } étape pour ce grigri.
       *[other] Gagne encore { $stops } étapes pour ce grigri.
    }
night-charm-opened = Un nouveau grigri pour ta prochaine virée : { $name }
night-act-1 = Le soir
night-act-2 = Minuit
night-act-3 = Avant l’aube
night-heading = { $act } : { $task }
night-choose-stall = choisis un stand
night-choose-boss = choisis ton boss
night-take-a-charm = Prends un grigri
night-your-charms = Tes grigris
night-no-charms = Chaque victoire donne un grigri.
night-preparing = Les stands ouvrent…
night-route = La nuit
night-stop = Étape { $stop } sur { $stops }
night-lives = Vies
night-offer = { $game } : { $goal }. Variante : { $twist }.
night-charm = Grigri { $name } : { $text }
night-several = { $name }, { $count } fois
night-rare = Rare
night-held = Tu en as { $count }
night-prize = Lot
night-prize-tickets = Un grigri et { $tickets } tickets.
night-prize-rare = Un grigri rare.
night-prize-twin = Le grigri choisi, en double.
night-prize-life = Un grigri et une vie rendue.
night-more = +{ $percent } %
night-less = −{ $percent } %
night-lives-left =
    { $lives ->
        [0] C’était ta dernière vie
        [one] Plus qu’une vie
       *[other] Encore { $lives } vies
    }
night-leave-title = Quitter la fête ?
night-leave-question = La virée est enregistrée, et reprendra à cet instant précis.
night-unsaved = Cette virée n’est ni classée ni enregistrée.
night-save-and-leave = Faire une pause
night-give-up = Abandon
night-restart-question = Cette virée prend fin et une autre commence. Tu perdras ses grigris et son score.
night-won = Tu as vu l’aube !
night-ended = Fin à l’étape { $stop }
night-opened = Nuit { $night } ouverte
night-again = Autre virée
endless-rows = Rangées
endless-next-row = Rangée { $row } dans
endless = Sans fin
endless-lives = Fuites permises
endless-wave = Vague { $wave }
co-op = Coop
together-pad-joined = Une manette devient le joueur { $player }
together-player = Joueur { $player }
together-set-up = Passe ! +{ $points }
together-set-up-factor = Passe ! ×2
together-first-keys = <p1-left><p1-right> vise, <p1-fire> tire
together-second-keys = <p2-left><p2-right> vise, <p2-fire> tire
together-join = Pour jouer, presse une touche ou un bouton de manette.
together-set-ups = Passes
endless-over = Les rangées ont gagné
together-pointer = Souris au joueur 2
