## What is wrong with a file. A terminal gets the English, which scripts may depend on.

problem-at-line = { $file }, ligne { $line } : { $cause }
problem-in-file = { $file } : { $cause }

## Causes. Each follows a colon, and has no full stop. Words in `quotes` are typed in level files, and stay as they are.

cause-not-found = ce fichier ou dossier n’existe pas
cause-disk-full = le disque est plein
cause-disk-read-only = le disque est en lecture seule
cause-read-only = le fichier est en lecture seule
cause-denied = l’accès est refusé
cause-in-use = un autre Flockout l’utilise
cause-is-folder = c’est un dossier
cause-in-the-way = un fichier occupe la place de son dossier
problem-not-utf8 = cette ligne n’est pas en UTF-8 ; enregistrez le fichier en UTF-8
problem-not-a-file = ce n’est pas un fichier ordinaire
problem-file-too-large = le fichier dépasse la limite de { $kib } Kio
problem-pack-too-long = le pack dépasse la limite de { $most } niveaux
problem-folder-of-sets = ce dossier contient des séries LBreakout, chacune étant un pack : indiquez-en une, comme { $set }
problem-folder-empty = ce dossier ne contient aucun fichier de niveau .toml
problem-inner-folder = les niveaux de ce sous-dossier ne font pas partie du pack
draft-no-such-level = il n’y a pas de niveau { $level } sur { $levels }

## Zips

zip-too-many-files = le zip dépasse la limite de { $most } fichiers
zip-twin-names = le zip contient deux fichiers du même nom
zip-no-levels = ce zip ne contient ni fichier de niveau .toml ni série LBreakout
zip-too-large = une fois décompressé, le zip dépasse la limite de { $kib } Kio
zip-password = le zip demande un mot de passe ; décompressez-le ou demandez-en un autre
zip-unusual = le zip utilise une compression inhabituelle ; décompressez-le ou demandez-en un ordinaire
zip-damaged = ce n’est pas un zip, ou il est abîmé ou incomplet
zip-other-archive = seul un zip se joue tel quel ; décompressez d’abord cette archive
zip-bad-name = le fichier d’un niveau porte un nom qu’un zip n’accepte pas
zip-in-the-way = autre chose porte déjà ce nom ; choisissez-en un autre, ou remplacez-la avec --force

## Level files

problem-no-rows = `bricks` n’a aucune rangée
problem-duplicate-key = la clé `{ $key }` est en double
problem-unknown-key = clé inconnue { $wanted } ; au choix : { $known }
problem-missing-key = il manque la clé { $key }
problem-newer-format = le format { $format } demande un Flockout plus récent ; celui-ci lit jusqu’au format { $newest }
problem-no-such-format = le format { $format } n’existe pas ; écrivez `format = { $newest }`
problem-name-too-long = `{ $key }` dépasse la limite de { $most } caractères
problem-unknown-world = monde inconnu `{ $wanted }` ; au choix : { $known }
problem-unknown-bird = oiseau inconnu `{ $wanted }` ; au choix : { $known }
problem-unknown-boss = boss inconnu `{ $wanted }` ; au choix : { $known }
problem-birds-not-whole = `{ $name }` doit être un nombre entier d’oiseaux, pas { $count }
problem-flock-too-large = la volée dépasse la limite de { $most } oiseaux
problem-bad-pace = `pace` doit être un nombre entier de { $least } à { $most }
problem-not-a-table = écrivez une volée ainsi : `{ $flock }`, et une palette ainsi : `{ $palette }`
problem-unknown-goal = objectif inconnu `{ $wanted }`, au choix : { $known }
problem-bad-count = cet objectif demande `{ $key }` : un entier de { $least } à { $most }
problem-stray-count = `{ $key }` ne va qu'avec `goal = "{ $goal }"`
problem-hold-no-wall = l'objectif `hold` demande un mur avec `oncoming`
problem-goal-not-alone = l'objectif `{ $goal }` ne va ni avec un boss ni avec un mur qui avance
problem-hint-not-a-line = `hint` doit tenir sur une ligne
problem-unknown-paint = `{ $wanted }` n'est pas une brique simple ; la palette colore { $known }, le reste va au-dessus
problem-bad-colour = `{ $wanted }` n'est pas une couleur ; écrivez six chiffres hexadécimaux, comme "#c04030"
problem-name-taken = ce nom est déjà pris ; choisissez-en un autre
problem-not-a-list = écrivez `[[bumpers]]` ou `[[movers]]`, entre doubles crochets, au-dessus de chacun
problem-drop-outside = un bonus est hors de la grille de briques de { $columns } sur { $rows }
problem-too-wide = cette rangée a { $count } colonnes ; la limite est { $most }
problem-too-deep = la grille a { $count } rangées ; la limite est { $most }
problem-row-set-in = cette rangée courte est en retrait ; une case vide s’écrit `{ $empty }`
problem-space = une espace en colonne { $column } ; une case vide s’écrit `{ $empty }`
problem-unknown-brick = brique inconnue `{ $symbol }` en colonne { $column }
problem-unknown-drop = bonus inconnu `{ $symbol }` en colonne { $column }
bumper-too-many = le niveau a { $count } bumpers ; la limite est { $most }
bumper-not-finite = x, y et radius d’un bumper doivent être des nombres finis
bumper-bad-radius = le rayon d’un bumper doit faire de { $least } à { $most } rangées, pas { $radius }
bumper-too-low = ce bumper gêne la raquette : y + radius ne doit pas dépasser { $most }
bumper-outside = ce bumper dépasse du terrain, large de { $columns } colonnes
mover-too-many = le niveau dépasse la limite de { $most } groupes mobiles
mover-not-whole = x, y, width et height d’un groupe doivent être des nombres entiers de cases
mover-no-path = donnez à un groupe `across` et `down`, ou bien `circle`
mover-overlaps = ce groupe partage une case avec un précédent
mover-off-grid = un groupe doit couvrir des cases de la grille de { $columns } sur { $rows }
mover-bad-lap = le tour d’un groupe doit durer de { $least } à { $most } secondes, pas { $seconds }
mover-bad-start = le `start` d’un groupe doit valoir au moins 0 et moins de 1, pas { $start }
mover-outside = le trajet de ce groupe sort du terrain, de { $columns } colonnes sur { $rows } rangées
mover-too-fast = ce groupe va trop vite : donnez-lui au moins { $seconds } secondes par tour

## LBreakout sets

set-not-a-set = ce n’est ni un fichier de niveau, en .toml, ni une série LBreakout, qui a une ligne `Level:`
set-stray-text = ce texte ne fait partie d’aucun niveau
set-too-long = la série dépasse la limite de { $most } niveaux
set-cut-short = le fichier s’arrête au milieu d’un niveau
set-expected = `{ $marker }` est attendu ici
set-grid-short = la grille s’arrête après { $read } de ses { $rows } rangées
set-row-short = cette rangée a { $read } de ses { $cells } cases

## Warnings. The editor gives them a capital letter, and has one line for them.

warning-nothing-to-break = il n’y a rien à casser : le niveau finit aussitôt
warning-no-cages = il n'y a aucune cage, donc le niveau finit aussitôt
warning-no-birds = la volée est vide, et ni cage ni bonus n’y ajoute d’oiseau
warning-walled-in =
    { $count ->
        [one] { $count } brique est emmurée, hors d’atteinte de la balle
       *[other] { $count } briques sont emmurées, hors d’atteinte de la balle
    }
warning-under-bumper =
    { $count ->
        [one] { $count } brique est sous un bumper
       *[other] { $count } briques sont sous un bumper
    }
warning-in-the-way =
    { $count ->
        [one] { $count } brique gêne un élément mobile
       *[other] { $count } briques gênent un élément mobile
    }
problem-bad-scale = `scale` doit être un entier de 1 à { $most }
problem-bad-oncoming = `oncoming` est la vitesse du mur : un entier de { $least } à { $most }
problem-oncoming-not-alone = un mur qui avance ne peut avoir ni boss, ni bumpers, ni briques mobiles

## Pictures

picture-not-a-picture = ce n'est pas une image PNG ou JPEG
picture-damaged = l'image est abîmée ou incomplète
picture-too-large = l'image dépasse la limite de { $most } mégapixels
picture-empty = l'image est entièrement transparente
