mission-clear = Vider
mission-score = Score
mission-collect = Récolter
mission-rescue = Sauver
mission-survive = Tenir
mission-boss = Boss
mission-shots = Tirs
mission-steps = Coups
mission-clicks = Clics
mission-time = Temps
mission-misses = Vies
mission-stars = Étoiles
mission-left = encore { $count }
mission-share = { $part } / { $whole }
mission-goal = Objectif
mission-start-by-pointer = Clique ou touche pour jouer
mission-start-by-keys = <fire> pour jouer
mission-task-clear = Vide le terrain
mission-task-score =
    { $points ->
        [one] Marque { $points } point
       *[other] Marque { $points } points
    }
mission-task-collect =
    { $count ->
        [one] Récolte ceci
       *[other] Récolte tout ceci
    }
mission-task-rescue =
    { $count ->
        [one] Sauve-le
       *[other] Sauve-les
    }
mission-task-boss = Bats le boss
mission-task-survive = Tiens pendant { $limit }
mission-task-within = { $task } en { $limit }
mission-so-many-shots =
    { $count ->
        [one] { $count } tir
       *[other] { $count } tirs
    }
mission-so-many-steps =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
mission-so-many-clicks =
    { $count ->
        [one] { $count } clic
       *[other] { $count } clics
    }
mission-so-many-seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
mission-so-many-misses =
    { $count ->
        [one] { $count } vie : aucun raté permis
       *[other] { $count } vies : chaque raté en coûte une
    }
mission-won = Mission réussie !
mission-out-of-shots = Tirs épuisés
mission-out-of-steps = Coups épuisés
mission-out-of-clicks = Clics épuisés
mission-out-of-time = Temps écoulé
mission-out-of-misses = Trop de ratés
mission-short-of-nothing = Objectif atteint, mais la manche n’est pas gagnée
mission-short-of-clear =
    { $count ->
        [one] Il n’en restait que { $count }
       *[other] Il en restait { $count } à retirer
    }
mission-short-of-score =
    { $points ->
        [one] Il te manquait { $points } point
       *[other] Il te manquait { $points } points
    }
mission-short-of-collect = Reste à récolter
mission-short-of-rescue = Reste à sauver
mission-short-of-boss = Il restait { $health } PV au boss
mission-short-of-survive = Il fallait tenir encore { $limit }
mission-star-for-win = Victoire
lucky-dip-question = Quelle difficulté pour ta mission ?
lucky-dip-making = Ta mission se prépare…
lucky-dip-breezy = Relax
lucky-dip-gentle = Facile
lucky-dip-medium = Moyen
lucky-dip-hard = Dur
lucky-dip-fierce = Féroce
pieces = Éléments
pieces-of-level = Éléments du niveau
pieces-new =
    { $count ->
        [one] Nouvel élément !
       *[other] Du nouveau !
    }
pieces-next = Suite
pieces-skip = Passer
pieces-page = Page
pieces-page-of = Page { $page } sur { $pages }
