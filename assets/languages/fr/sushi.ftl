sushi-play = Jouer
sushi-learn = Apprendre
sushi-skip-tutorial = Passer le tutoriel
sushi-mall = Boutique
sushi-pets = Animaux
sushi-back = Retour
sushi-wallet = Ouvrir la boutique. Énergie : { $strength }. Or : { $gold }. Diamants : { $diamonds }.
sushi-modes-title = Choix du mode
sushi-leisure = Détente
sushi-leisure-summary = Prends ton temps. Atteins le but de chaque niveau dans les coups impartis.
sushi-challenge = Chrono
sushi-challenge-summary = Fais vite. Marque un maximum en une minute, avec des combos.
sushi-no-best = Aucun record
sushi-level = Niveau { $level }
sushi-reach = But
sushi-level-price = Une partie coûte 1 énergie. L’essai est gratuit, mais ne rapporte rien.
sushi-level-carried =
    { $score ->
        [one] Tu as déjà { $score } point. Une nouvelle partie clôt ce parcours.
       *[other] Tu as déjà { $score } points. Une nouvelle partie clôt ce parcours.
    }
sushi-challenge-task =
    { $seconds ->
        [one] Marque un maximum en { $seconds } seconde
       *[other] Marque un maximum en { $seconds } secondes
    }
sushi-skills-heading = Talents pour cette manche
sushi-practice = Essai
sushi-start-prepaid = Jouer : déjà payé
sushi-buy-strength = Acheter 1
sushi-out-of-strength = Tu n’as plus d’énergie : ce sera un essai.
sushi-supplies = Réserves
sushi-upgrades = Renforts
sushi-buy-for-gold = Acheter { $ware } pour { $gold } pièces d’or
sushi-buy-for-diamonds =
    { $diamonds ->
        [one] Acheter { $ware } pour { $diamonds } diamant
       *[other] Acheter { $ware } pour { $diamonds } diamants
    }
sushi-buy-for-both =
    { $diamonds ->
        [one] Acheter { $ware } pour { $gold } pièces d’or et { $diamonds } diamant
       *[other] Acheter { $ware } pour { $gold } pièces d’or et { $diamonds } diamants
    }
sushi-skill-ready = Prêt
sushi-top-level = Max
sushi-cooldown =
    { $seconds ->
        [one] Se recharge en { $seconds } seconde
       *[other] Se recharge en { $seconds } secondes
    }
sushi-cooldown-upgrade =
    { $seconds ->
        [one] Recharge en { $seconds } seconde au lieu de { $now }
       *[other] Recharge en { $seconds } secondes au lieu de { $now }
    }
sushi-slice = Lame
sushi-slice-effect = Tranche tout pendant 5 secondes
sushi-picky = Gourmet
sushi-picky-effect = Prend la sorte la plus courante
sushi-bang = Boum Boum Boum
sushi-bang-short = Boum
sushi-bang-effect = Trois bombes tombent et explosent
sushi-gold-finger = Doigt d’or
sushi-gold-finger-effect = Change tous les sushis en pièces d’or
sushi-resurrection = Résurrection
sushi-resurrection-effect = Cinq coups de plus en cas d’échec
sushi-strength = Énergie
sushi-strength-effect = Paie une nouvelle partie
sushi-score-up = Score plus
sushi-score-up-effect = Score +10 %
sushi-time-reverse = Remonte-temps
sushi-time-reverse-effect = Chaque horloge rend 6 secondes
sushi-easy-combo = Combo facile
sushi-easy-combo-effect = Les combos durent 3,5 secondes
sushi-death-bomb = Bombe finale
sushi-death-bomb-effect = Une dernière explosion à la fin
sushi-miso = Miso
sushi-miso-effect = Balaie les rangées du bas
sushi-yuzu = Yuzu
sushi-yuzu-effect = Change des sushis en son préféré
sushi-fugu = Fugu
sushi-fugu-effect = Gonfle des sushis en bombes wasabi
sushi-adopt = Adopter
sushi-adopt-for = Adopter pour
sushi-pet-choose = Choisir
sushi-pet-chosen = Choisi
sushi-pet-rows = Rangées
sushi-pet-blocks = Blocs
sushi-pet-appetite = Prêt après
sushi-pet-figure = { $name } : { $now }
sushi-pet-figure-next = { $name } : { $now }, puis { $next }
sushi-level-of = Niveau { $level } sur { $levels }
sushi-target = But : { $target }
sushi-target-reached = But atteint
sushi-target-raised = But relevé
sushi-target-raised-reason = Tu as de l’avance : le but est donc ton score plus { $gain }.
sushi-steps = Coups
sushi-time = Temps
sushi-time-gained = +6
sushi-combo = Combo { $steps }
sushi-combo-factor = ×{ $whole },{ $tenths }
sushi-pet-call = Appeler { $pet }
sushi-pet-ready-click = Prêt ! Clique
sushi-pet-ready-key = Prêt ! <item5>
sushi-prop-in-mall = Tu n’en as pas. La boutique en vend.
sushi-prop-not-given = Tu n’en as pas dans cette manche.
sushi-shuffle = Bloqué. On mélange !
sushi-level-passed = Niveau { $level } réussi
sushi-reward-gold = +{ $gold } or
sushi-reward-diamonds =
    { $diamonds ->
        [one] +{ $diamonds } diamant
       *[other] +{ $diamonds } diamants
    }
sushi-reward-practice = L’essai ne rapporte rien
sushi-level-task =
    { $steps ->
        [one] Atteins { $target } en { $steps } coup
       *[other] Atteins { $target } en { $steps } coups
    }
sushi-offer = Il manque { $points }. { $steps } coups de plus ?
sushi-offer-free-restart = Ou refuse, et refais le niveau gratuitement.
sushi-offer-decline = Non merci
sushi-offer-use = Utiliser 1/{ $stock }
sushi-offer-none = Épuisé
sushi-offer-balance = Ton or : { $gold }
sushi-score = Score
sushi-streak = Série
sushi-streak-hint = Relie { $length } ou plus
sushi-fever = Fièvre
sushi-fever-left = Fièvre : encore { $links }
sushi-fever-news = Fièvre !
sushi-goal-met = C’est prêt !
sushi-played-steps = Coups joués
sushi-played-seconds = Secondes jouées
sushi-spare-steps = Coups restants
sushi-spare-seconds = Temps restant
sushi-item-salmon = Saumon
sushi-item-maki = Maki
sushi-item-onigiri = Onigiri
sushi-item-tamago = Tamago
sushi-item-temaki = Temaki
sushi-item-octopus = Poulpe
sushi-item-special = Spéciaux
sushi-item-ice = Glace
sushi-item-crate = Caisses
sushi-item-wasabi = Wasabi
sushi-item-dish = Plats
sushi-item-crab = Roi Crabe
sushi-piece-orders-heading = Commandes
sushi-piece-orders = Récolte la commande, par chaîne ou explosion. Les sushis demandés portent une étiquette.
sushi-piece-shaped-board-heading = Plateaux découpés
sushi-piece-shaped-board = Aucune chaîne ne franchit un trou du plateau, mais les blocs tombent à travers.
sushi-piece-ice-heading = Glace
sushi-piece-ice = Retire le sushi d’une case gelée pour briser sa glace. Épaisse, elle cède en deux fois.
sushi-piece-crate-heading = Caisses
sushi-piece-crate = Une chaîne voisine ou une explosion brise une caisse. Cerclée de fer, il lui faut un coup de plus.
sushi-piece-dish-heading = Plats
sushi-piece-dish = Retire ce qui est sous un plat. Il est servi au pied de sa colonne.
sushi-piece-conveyor-heading = Tapis
sushi-piece-conveyor = Après chaque coup, un tapis avance ses blocs d’une case, en boucle.
sushi-piece-wasabi-heading = Wasabi envahissant
sushi-piece-wasabi = Une chaîne voisine ou une explosion efface le wasabi. Il s’étend après un coup qui n’en retire pas.
sushi-piece-fever-heading = Fièvre
sushi-piece-fever = Les longues chaînes remplissent la jauge. Les trois suivantes prennent alors leurs voisins et comptent double.
sushi-piece-crab-heading = Roi Crabe
sushi-piece-crab = Chaque bloc retiré autour de lui le blesse. Il court ensuite à la case marquée.
sushi-new-game-ends-run = Une nouvelle partie clôt ce parcours au niveau { $level }.
sushi-new-game-costs = Une nouvelle partie clôt ce parcours au niveau { $level } et coûte 1 énergie.
sushi-leave-run-title = Quitter le parcours
sushi-leave-run = Une pause garde ton parcours tel qu’après le niveau { $level }. Un abandon l’arrête là, avec un score de { $score }.
sushi-quit-run = Abandonner
sushi-take-break = Faire une pause
sushi-leave-loses-fee = Tu perdras le point d’énergie payé pour cette manche.
sushi-restart-loses-fee = Tu perdras le point d’énergie payé pour cette manche. Une nouvelle en coûte autant.
sushi-leave-also-loses-fee = { $loss } Tu perdras aussi le point d’énergie payé pour cette manche.
sushi-restart-also-loses-fee = { $loss } Tu perdras aussi le point d’énergie payé pour cette manche. Une nouvelle en coûte autant.
sushi-ending-taught = Bravo !
sushi-ending-won = Plus rien !
sushi-ending-lost = Coups épuisés
sushi-ending-quit = C’est fini
sushi-gold = Or
sushi-diamonds = Diamants
sushi-restart-game = Recommencer
sushi-play-again = Rejouer
sushi-play-leisure = Mode Détente
sushi-tutorial-heading = Leçon { $lesson } sur { $lessons }
sushi-tutorial-fire-key = Tir : <fire>
sushi-tutorial-passed = Miam !
sushi-tutorial-link = Glisse sur au moins trois sushis pareils, puis lâche. Les diagonales comptent.
sushi-tutorial-link-keys = Appuie sur Tir, passe sur au moins trois sushis pareils, et appuie encore.
sushi-tutorial-run = Une ligne droite de trois ou plus part d’un double clic. Essaie.
sushi-tutorial-run-keys = Une ligne droite de trois ou plus part si tu y appuies deux fois sur Tir.
sushi-tutorial-long = Les longues chaînes rapportent bien plus. Relies-en sept ou plus pour un bloc spécial.
sushi-tutorial-special = Clique sur le bloc spécial pour le déclencher.
sushi-tutorial-special-keys = Va sur le bloc spécial et déclenche-le avec Tir.
sushi-tutorial-prop = Les outils ne coûtent aucun coup. Avec Gourmet, en bas, prends la sorte la plus courante.
sushi-tutorial-pet = Ton animal se recharge avec son sushi préféré. Il est prêt : clique dessus !
sushi-tutorial-pet-keys = Ton animal se recharge avec son sushi préféré. Il est prêt : appelle-le !
sushi-lesson-link-heading = Trois ou plus
sushi-lesson-link = Relie des sushis pareils, même en diagonale. Les longues chaînes rapportent bien plus.
sushi-lesson-run-heading = Tout droit
sushi-lesson-run = Appuie deux fois sur une ligne droite de trois ou plus pour la prendre.
sushi-lesson-specials-heading = Blocs spéciaux
sushi-lesson-specials = Relies-en sept pour un bloc spécial. Appuie dessus pour le déclencher.
sushi-help-more = Détente : atteins chaque but dans les coups impartis. Chrono : marque un maximum en une minute.
sushi-help-link = Relier
sushi-help-slide = Glisser
sushi-help-props = Outils
sushi-help-click = Clic
sushi-help-pet = Animal
sushi-help-click-pet = Clic dessus

sushi-spoken-keys = Déplace-toi avec les flèches. <fire> commence une chaîne, les flèches ajoutent des sushis pareils, et <fire> la termine. Il en faut au moins 3.
sushi-spoken-offer-keys = <confirm> pour oui, <back> pour non.
sushi-spoken-pet-ready = Ton animal est prêt : <item5>
sushi-spoken-standing = Score : { $score } sur { $target }. Coups restants : { $steps }.
sushi-spoken-score = Score : { $score }.
sushi-spoken-row = Rangée { $row } : { $blocks }
sushi-spoken-cell = { $block }, rangée { $row }, colonne { $column }.
sushi-spoken-group = Groupe de { $count }.
sushi-spoken-link = Chaîne de { $count }.
sushi-spoken-ways = À relier : { $ways }.
sushi-spoken-up-left = en haut à gauche
sushi-spoken-up = en haut
sushi-spoken-up-right = en haut à droite
sushi-spoken-left = à gauche
sushi-spoken-right = à droite
sushi-spoken-down-left = en bas à gauche
sushi-spoken-down = en bas
sushi-spoken-down-right = en bas à droite
