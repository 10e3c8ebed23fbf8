theatre-title = Replays
theatre-back = Retour
theatre-folder = Dossier
theatre-recent = Récents
theatre-best = Records
theatre-kept = Gardés
theatre-recent-empty = Chaque manche que tu joues est enregistrée ici.
theatre-best-empty = Ta meilleure manche de chaque niveau sera ici.
theatre-kept-empty = Garde un replay en le regardant, et il reste ici.
theatre-drop-hint = Dépose le replay d’un ami sur cette fenêtre pour le voir.
theatre-recent-hint =
    { $rounds ->
        [one] La dernière manche reste ici.
       *[other] Les { $rounds } dernières manches restent ici.
    }
theatre-best-hint = Plus de replays dans chaque top 10.
theatre-kept-pointer-hint = Appui long pour en supprimer un.
theatre-kept-keys-hint = <erase> en supprime un.
theatre-page = Page
theatre-page-of = { $page } sur { $pages }
theatre-row = Voir { $game }, { $level }, avec un score de { $score }
theatre-row-unplayable = { $file }, illisible
theatre-unplayable = Lecture impossible : { $cause }
theatre-missing = Replay absent
theatre-length = durée { $time }
theatre-unfinished = inachevé
theatre-won = gagné
theatre-lost = perdu
theatre-delete-title = Supprimer
theatre-delete-question = Supprimer ce replay de « { $name } » ? Son fichier sera perdu pour de bon.
theatre-delete = Supprimer
theatre-timeline = Progression
theatre-position = { $position } / { $length }
theatre-play = Lire
theatre-step = Pas en avant
theatre-step-back = Pas en arrière
theatre-slower = Ralentir
theatre-faster = Accélérer
theatre-speed =
    { $percent ->
        [25] ¼×
        [50] ½×
       *[100] 1×
        [200] 2×
        [400] 4×
        [800] 8×
    }
theatre-keep = Garder
theatre-is-kept = Gardé
theatre-race = Défier
theatre-take-over = Reprendre
theatre-checking = Analyse, { $percent } %
theatre-unverified = Non validé
theatre-standard = Validé, standard
theatre-not-standard = Validé, non standard
theatre-unverified-notice = Ce replay n’est pas validé : { $cause }.
theatre-not-standard-notice = Ce replay n’est pas standard : { $reason }.
