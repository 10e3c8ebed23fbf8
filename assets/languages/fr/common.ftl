about = Infos
arcade = Arcade
cancel = Annuler
change-keys = Touches
continue = Continuer
design = Créer
dismiss = Fermer
done = OK
how-to-play = Aide
leave = Quitter
levels = Niveaux
missions = Missions
new-game = Nouveau jeu
off = Non
on = Oui
pause = Pause
restart = Relancer
save = Enregistrer
settings = Options
start = Jouer
top-ten = Top 10
best-score = Record { $score }
percent = { $percent } %
times = × { $count }
list-of-notes = { $first } · { $second }
date =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { $month } { $year }
month-short =
    { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    }
key-not-set = (aucune)
keyboard-capitals = Majuscules
keyboard-erase = Effacer
keyboard-space = Espace
notice-pad-ready = Une manette est prête.
notice-pad-gone = Une manette est débranchée.
notice-screenshot = Enregistré : { $path }
notice-no-screenshot = Capture d’écran impossible : { $cause }
notice-opening-folder = Ouverture de { $path }
notice-no-file-manager = Aucun gestionnaire de fichiers n’a pu ouvrir { $path }
notice-copied = Copié. Envoie-le à tes amis.
notice-not-copied = Copie impossible : { $cause }
notice-state-log-stopped = Le journal d’état s’est arrêté : { $cause }
notice-settings-unsaved = Tes options ne sont pas encore enregistrées. { $cause }
notice-profile-unsaved = Tes scores et ta progression ne sont pas encore enregistrés. { $cause }
notice-reloaded =
    { $others ->
        [0] Rechargé : { $file }
        [one] Rechargés : { $file } et { $others } autre
       *[other] Rechargés : { $file } et { $others } autres
    }
daily-level-name = Défi du { $date }
night-level-name = Nuit { $night }
unnamed-player = Joueur
language-name = Français
