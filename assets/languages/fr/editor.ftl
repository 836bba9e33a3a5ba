## The level editor's buttons. There is room for a short word on each.

editor-title = Éditeur
editor-menu = Menu
editor-new = Nouveau
editor-open = Ouvrir
editor-save = Enregistrer
editor-export = Exporter
editor-pack = Pack…
editor-help = Aide
editor-bot-time = Chrono
editor-play = Jouer
editor-is-saved = enregistré
editor-is-unsaved = non enregistré
editor-is-copy = copie
editor-is-unsaved-copy = copie non enregistrée
tool-paint = Peindre
tool-fill = Remplir
tool-erase = Gomme
tool-pick = Pipette
tool-select = Choisir
tab-bricks = Briques
tab-drops = Bonus
tab-bumpers = Bumpers
tab-birds = Oiseaux
tab-motion = Mouvement
tab-goal = Objectif
editor-add = Ajouter
editor-copy = Copier
editor-delete = Suppr.
editor-earlier = Avant
editor-later = Après
editor-picture = D'une image…
editor-scale = Échelle
editor-level-of = Niveau { $level } sur { $levels }
editor-columns = Colonnes
editor-rows = Rangées
editor-any-scenery = Décor libre
editor-name = Nom
editor-author = Auteur
editor-click-to-type = Cliquez pour écrire

## The palette and the grid

editor-radius = Rayon
editor-no-boss = Pas de boss
editor-pace = Vitesse
dial-across = En largeur
dial-down = En hauteur
dial-circle = Cercle
dial-seconds = Secondes
dial-start = Départ
editor-movers = Groupes mobiles : { $count } sur { $most }
editor-movers-about = Ils glissent ou tournent sans fin.
editor-movers-advice = Encadrez des briques pour les animer. Un clic choisit un groupe, un clic droit l’arrête.
editor-bumpers = Bumpers : { $count } sur { $most }
editor-bumpers-about = La balle rebondit dessus.
editor-bumpers-by-mouse = Cliquez sur la grille pour en poser un, et tirez-le pour le déplacer. Sa poignée ou la molette règle sa taille. Un clic droit le retire.
editor-bumpers-by-keys = Sur la grille, Espace en pose ou en prend un. Les flèches le déplacent, Q et W règlent sa taille, Espace le repose. Suppr le retire.
editor-bumpers-by-pad = Sur la grille, A en pose ou en prend un, puis le repose. Y le retire.
editor-bumpers-full = Un niveau contient au plus { $most } bumpers
editor-flock = Volée de départ : { $count } sur { $most }
editor-invitation = Peignez, ou partez d'une image
editor-invitation-note = Puis F5 pour jouer votre niveau
editor-cell = Col. { $column }, rang { $row }
editor-needs-brick = { $drop }, sans brique
editor-paint-first = Peignez d’abord une brique à casser
editor-level-deleted = Supprimé. Annuler le fait revenir
editor-cage-first = Placez d'abord une cage
editor-wall-alone = Un mur qui avance n'a ni boss, ni bumpers, ni groupes mobiles
editor-too-long = Le mur est trop long. Ramenez-le d'abord à { $rows } rangées au plus
editor-cropped = Une partie ne tient pas dans ce niveau, et manque
editor-wall-still = Le mur est immobile
editor-wall-speed = Le mur avance à { $speed }
editor-returns = Renvois
editor-hint = Un conseil, avant le service
editor-goal-clear = Le niveau finit quand tout est cassé, ou le boss battu.
editor-goal-cages = Le niveau finit quand toutes les cages sont ouvertes. Elles sont sous Oiseaux.
editor-goal-returns = Sans renvois, la balle est perdue. Sans oiseaux, il y en a davantage.
editor-goal-hold = Il faut tenir ce temps. Ajoutez des rangées pour que le mur dure.
editor-select-by-mouse = Entourez des briques pour les choisir, puis faites-les glisser. Une copie se colle dans tout niveau.
editor-select-by-keys = Sur la grille, appuyez à deux coins pour choisir. Appuyez dedans pour soulever, puis pour poser.
editor-picture-added = Votre image est un niveau. F5 pour y jouer
edit-select-all = Tout choisir
edit-cut = Couper
edit-copy = Copier
edit-paste = Coller
edit-flip-across = Retourner de côté
edit-flip-down = Retourner de haut en bas
edit-clear = Effacer la sélection

## Under the grid

finding-empty = Pas encore de briques
finding-contents =
    { $bricks ->
        [one] { $bricks } brique
       *[other] { $bricks } briques
    } et { $drops } bonus
finding-mixed-contents =
    { $bricks ->
        [one] { $bricks } brique
       *[other] { $bricks } briques
    } ({ $required } à casser) et { $drops } bonus
finding-bot-playing = Le bot joue…
finding-ran-out = Le bot a manqué de renvois
finding-par-with-birds = Par : { $time } ({ $difficulty }, avec oiseaux)
finding-par-without-birds = Par : { $time } ({ $difficulty }, sans oiseaux)

## Key caps

cap-ctrl = Ctrl
cap-shift = Maj
cap-tab = Tab
cap-escape = Échap
cap-enter = Entrée
cap-space = Espace
cap-delete = Suppr
cap-page-up = Page préc.
cap-page-down = Page suiv.
cap-up = Haut
cap-down = Bas
cap-arrows = Flèches
cap-click = Clic
cap-right-click = Clic droit
cap-middle-click = Clic milieu
cap-drag = Glisser
cap-wheel = Molette

## After a key cap, along the bottom

deed-paint = peindre
deed-fill = remplir
deed-erase = effacer
deed-pick-up = prélever
deed-place = poser, déplacer
deed-mark = marquer
deed-select = choisir, déplacer
deed-zoom = zoom
deed-rectangle = zone
deed-choose = choisir
deed-size = taille
deed-stretch = étirer
deed-move = déplacer
deed-put-down = poser
deed-undo = annuler
deed-play = jouer
deed-done = valider
deed-next = suivant
deed-cancel = annuler
deed-grid = grille
deed-panels = panneaux
deed-next-panel = panneau suivant

## What each control does. Those that have a key are also on the page of controls, in a narrow column.

command-leave = Retour au menu principal
command-new = Commencer un pack
command-open = Ouvrir un pack
command-save = Enregistrer
command-save-as = Enregistrer sous
command-export = Créer un zip à envoyer
command-manage = Renommer, supprimer le pack
command-undo = Annuler
command-redo = Rétablir
command-play = Essayer ce niveau
command-time = Chronométrer le bot
command-keys = Voir toutes les commandes
command-bricks = Peindre des briques
command-drops = Cacher des bonus
command-bumpers = Poser des bumpers ronds
command-birds = Poser des cages, régler la volée
command-motion = Animer des briques, mettre un boss
command-across = De combien de colonnes il glisse à droite, aller et retour
command-down = De combien de rangées il descend, aller et retour
command-circle = Le rayon de son cercle, en rangées ; sous 0, il tourne à l’envers
command-seconds = La durée d’un tour
command-start = À quel point du tour il est dessiné
command-boss = Avec un boss, le niveau finit quand il est vaincu
command-pace = La vitesse de la balle dans ce niveau
command-flock = Combien il y en a au début du niveau
command-ink = Choisissez, puis peignez sur la grille
command-previous-ink = Brique ou bonus précédent ; bumper plus petit
command-next-ink = Brique ou bonus suivant ; bumper plus grand
command-bumper-size = La taille du bumper entouré, et du prochain
command-paint = Peindre case par case
command-fill = Remplir un rectangle
command-erase = Effacer
command-pick = Prélever le contenu d’une case
command-mirror-x = Miroir gauche et droite
command-mirror-y = Miroir haut et bas
command-name = Nommer ce niveau
command-author = Indiquer qui a fait ce niveau
command-order = Les niveaux du pack se jouent dans cet ordre
command-previous-level = Niveau précédent
command-next-level = Niveau suivant
command-add = Ajouter un niveau vide
command-copy = Copier ce niveau
command-delete = Supprimer ce niveau
command-earlier = Avancer ce niveau
command-later = Reculer ce niveau
command-columns = Plus de colonnes, briques plus fines : 14 est classique, 28 va aux dessins
command-rows = Peindre sous la dernière rangée en ajoute aussi
command-scenery = Le décor de ce niveau
command-scale = Des briques plus fines, des oiseaux plus petits, et davantage
command-picture = Un niveau d'une image
command-play-from-view = Jouer depuis la partie visible
command-goal-tab = Objectif et conseil
command-goal = Ce que demande le niveau
command-hint = Une ligne pour qui joue
command-oncoming = La vitesse du mur, sa rangée du bas en premier
command-channel = La couleur de la brique choisie dans ce niveau
command-select = Choisir et déplacer
command-zoom-in = Zoom avant
command-zoom-out = Zoom arrière
command-top = Aller en haut
command-foot = Aller en bas

## The page of controls

chart-title = Commandes de l’éditeur
chart-mouse = Souris
chart-keyboard = Clavier
chart-tools = Outils
chart-testing = Essais
chart-files = Fichiers
chart-levels = Niveaux
chart-use = Utiliser l’outil
chart-draw = Utiliser ; maintenir pour tracer
chart-pick = Prélever
chart-rectangle = Remplir, vider une zone
chart-choose = Choisir ; taille du bumper
chart-move = Se déplacer
chart-next-panel = Panneau suivant
chart-cancel = Annuler ou quitter
chart-selection = Sélection
chart-view = Vue
chart-pictures = Images
chart-leap = Plus vite
chart-scroll = Faire défiler
chart-scroll-across = Défiler de côté
chart-zoom = Zoom

## Saving and opening

editor-question = Question
editor-open-pack = Ouvrir un pack
editor-on-a-copy = Vous travaillez sur une copie
editor-cancel = Annuler
editor-ask-save = Enregistrer les changements ?
editor-discard = Abandonner les changements
editor-keep-draft = Les garder pour plus tard
editor-resumed = Bon retour
editor-resumed-note = Voici votre travail non enregistré.
editor-carry-on = Continuer
editor-changed = Modifié sur le disque
editor-changed-note = Autre chose l’a modifié depuis son ouverture. L’écraser fera perdre ce travail.
editor-save-mine = Enregistrer le mien à part
editor-overwrite = Écraser
editor-not-saved = Non enregistré
editor-not-saved-note = Impossible d’écrire { $place } : { $cause }.
editor-try-again = Réessayer
editor-save-as = Enregistrer comme nouveau pack
editor-not-kept = Non conservé
editor-not-kept-note = Impossible d’écrire un brouillon : { $cause }.
editor-save-instead = Enregistrer plutôt
editor-closing-note = Fermer les ferait perdre, car aucun brouillon ne peut être écrit : { $cause }.
editor-discard-and-close = Les abandonner et fermer
editor-draft-faulty = { $problem }. Ce brouillon est laissé tel quel.
editor-draft-failed = Impossible de garder un brouillon du travail : { $cause }.
editor-name-pack = Nommez votre pack
editor-name-advice = Il figurera dans Plus de niveaux.
editor-name-taken = Ce nom est déjà pris. Choisissez-en un autre.
editor-name-first = Tapez d’abord un nom.
editor-saved = { $name } est enregistré
editor-saved-in = { $name } est enregistré dans { $folder }
editor-listed = Rangé dans Plus de niveaux
editor-listed-note = Pour l’envoyer à quelqu’un, exportez-le.
editor-left-out =
    { $count ->
        [one] { $count } niveau est écarté
       *[other] { $count } niveaux sont écartés
    }
editor-left-out-note = L’enregistrement ne touche jamais un fichier fautif. Corrigez-le dans un éditeur de texte, puis rouvrez le pack.

## Exporting, renaming and deleting a pack

editor-export-zip = Exporter en zip
editor-exported = Prêt à envoyer
editor-exported-note = Qui reçoit ce fichier l’enregistre, puis choisit Importer dans Plus de niveaux.
editor-not-exported = Non exporté
editor-copy-path = Copier le chemin
editor-path-copied = Le chemin est copié
editor-this-pack = Ce pack
editor-unlisted = Seul un pack de votre dossier de packs peut être renommé ou supprimé ici.
editor-rename = Renommer
editor-rename-advice = Ses records le suivent.
editor-renamed = Il s’appelle désormais { $name }
editor-not-renamed = Le pack n’a pas été renommé : { $cause }.
editor-delete-pack = Supprimer le pack
editor-ask-delete = Supprimer ce pack ?
editor-delete-note = Ses fichiers iront dans le dossier « deleted », à côté de celui des packs. Le travail non enregistré reste ouvert.
editor-pack-deleted = Le pack a été déplacé vers { $place }
editor-not-deleted = Le pack n’a pas été supprimé : { $cause }.
