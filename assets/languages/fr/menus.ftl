## The main menu

menu-continue-level = Reprendre le niveau { $level }
menu-continue-coop = Reprendre à deux, niveau { $level }
menu-continue-pack = Reprendre { $pack }
menu-editor = Éditeur de niveaux
menu-set-aside = Écarter { $files } et repartir de zéro

## Choosing a level

levels-title = Niveaux
levels-world = Monde { $number } : { $world }
levels-locked = Finissez le niveau { $level } pour ouvrir celui-ci
levels-earlier-version = version antérieure

## Pong

pong-setup = Préparer Pong
pong-match = Match
pong-handicap = Handicap
pong-no-handicap = Aucun
pong-left-ahead = Gauche part à { $points }
pong-right-ahead = Droite part à { $points }
pong-bumpers = Bumpers

## Playing together

together-game = Jeu
together-where = Où
together-here = Sur cette machine
together-hosted = Héberger en réseau
together-top = En haut
together-arena = Arène
together-players = Joueurs
together-host = Héberger
together-versus =
    Une raquette à chaque bout, des briques et des oiseaux entre les deux. Percez, et passez l’adversaire.
together-coop = Deux raquettes partagent vies et volée. Alternez : dès la troisième passe de suite, la balle frappe plus fort et attire des oiseaux.
together-turns = Chacun a sa partie, et passe la main après une vie perdue ou un niveau fini.
together-pong = Avec des noms, une durée au choix et un handicap. Les records gardent votre bilan.
together-keys =
    Bleu joue avec { $blue_left } et { $blue_right }, ou la manette 1. Rouge, avec { $red_left } et
    { $red_right }, la souris ou la manette 2.

## Names

name-none = sans nom
name-of-blue = Qui a la raquette bleue ?
name-of-red = Qui a la raquette rouge ?
name-own = Que verra l’autre joueur ?
name-prompt = Tapez votre nom
name-high-score = Meilleur score
name-place = Place { $place }, avec { $points } points

## Records

records-anonymous = Anonyme
records-level = Niveau
records-none = Rien pour l’instant. Un score s’inscrit à la fin de la partie.
records-rivals = Rivaux
records-wins = Victoires
records-against = Contre
# These three head narrow columns.
records-won = Vict.
records-lost = Déf.
records-rally = Série

## The end of the campaign

ending-title = Fin
ending-headline = Le ciel est de nouveau sûr
ending-flight = Votre vol
ending-lives = Vies restantes
ending-medals = Médailles
ending-time = Total de vos meilleurs temps
ending-credits = Générique
ending-made-by = Réalisé par
ending-project = Le projet Flockout
ending-font = La police, Play
ending-built-on = Conçu avec
ending-after = Briques et bonus d’après
ending-whistling = Les sifflements

## The main menu's tiles

menu-options = Options
menu-level = Niveau { $level } : { $name }
menu-against = Contre l’ordinateur : { $skill }
menu-two-people = À deux
menu-two-computers = Regarder l’ordinateur jouer
menu-together = Sur une machine ou deux
menu-aviary = Un faucon dans la nuée
ending-invitation = La nuée part vers le sud : en route pour la Migration

## The tabs of the records, and the figures of a lifetime

records-scores = Scores
records-matches = Matchs
records-no-rivals = Jouez à Pong ou en Duel contre quelqu’un : le compte sera tenu ici.
records-biggest-volley = Plus grande salve
records-birds-bowled = Oiseaux lancés
records-bricks-broken = Briques cassées
records-time-played = Temps de jeu
records-hours = { $hours } h { $minutes } min
result-against-best = Écart au record
result-gap = { $seconds } s
