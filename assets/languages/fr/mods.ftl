mods-back = Retour
mods-preview = Aperçu
mods-open-folder = Voir le dossier
mods-add-examples = Exemples
mods-new = Créer un mod
mods-page-of = { $page }/{ $pages }
mods-none-heading = Aucun mod
mods-none = Un mod est un dossier ou un zip de shaders, images, sons ou niveaux. Dépose un zip sur cette fenêtre, ajoute les exemples ou crée le tien.
mods-disabled-heading = Mods désactivés
mods-disabled = Popcade a été lancé avec --no-mods.
mods-from-command-line = { $file }, via la ligne de commande
mods-switch = Utiliser { $name }
mods-raise = Monter
mods-lower = Descendre
mods-order = Le plus haut prime
mods-list-page = Page de mods
mods-values =
    { $count ->
        [0] Régler
       *[other] Régler ({ $count })
    }
mods-problems =
    { $count ->
        [0] Problèmes
       *[other] Problèmes ({ $count })
    }
mods-tab-page = Page de cet onglet
mods-version = Version { $version }
mods-author = Par { $author }
mods-version-and-author = Version { $version }, par { $author }
mods-unreadable = Impossible d’ouvrir ce mod. L’onglet Problèmes dit pourquoi.
mods-show-files = Voir ses fichiers
mods-no-values = Il n’y a rien à régler.
mods-red-of = { $name } : rouge
mods-green-of = { $name } : vert
mods-blue-of = { $name } : bleu
mods-remove = Retirer
mods-removed = Mod retiré : { $name }.
mods-undo = Annuler
mods-reset = Défaut
mods-checking = Analyse…
mods-no-problems = Tous les fichiers sont en ordre.
mods-finding-error = Inutilisable : { $cause }
mods-finding-warning = Attention : { $cause }
mods-no-content = Il n’a ni shaders, ni ressources, ni niveaux.
mods-cannot-install = Impossible d’installer des mods avec --no-mods.
mods-key-reminder = Les mods sont actifs. F8 les suspend.
mods-set-aside = Les mods sont suspendus. F8 les rétablit.
mods-brought-back = Les mods sont rétablis.
mods-none-on = Aucun mod actif.
mods-crash-title = Après un plantage
mods-crash-question =
    { $others ->
        [0] Popcade s’est mal fermé la dernière fois, avec ces mods actifs : { $mods }. Les laisser désactivés ?
        [one] Popcade s’est mal fermé la dernière fois, avec ces mods actifs : { $mods } et { $others } autre. Les laisser désactivés ?
       *[other] Popcade s’est mal fermé la dernière fois, avec ces mods actifs : { $mods } et { $others } autres. Les laisser désactivés ?
    }
mods-crash-leave-off = Laisser désactivés
mods-crash-switch-on = Les activer
