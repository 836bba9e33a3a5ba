## Birds, and what each does when it is bowled into a brick

bird-chick = Poussin
bird-chick-help = Vole le plus longtemps, et rebondit encore.
bird-chicken = Poule
bird-chicken-help = Pond un œuf : des points et du souffle.
bird-duck = Canard
bird-duck-help = Glisse le long de la rangée.
bird-owl = Hibou
bird-owl-help = Traverse une brique jusqu’à la suivante.
bird-parrot = Perroquet
bird-parrot-help = Se répète : saute sur la brique suivante.
bird-penguin = Manchot
bird-penguin-help = Fait un plat sur les briques voisines.

## Worlds

world-meadow = Prairie
world-harbour = Port
world-canyon = Canyon
world-glacier = Glacier
world-starlight = Étoiles

## Bricks. Each family has a line of help.

brick-plain = Simple
brick-plain-help = Casse en un coup.
brick-red = Rouge
brick-orange = Orange
brick-yellow = Jaune
brick-green = Verte
brick-blue = Bleue
brick-purple = Violette
brick-white = Blanche
brick-grey = Grise
brick-amber = Ambre
brick-jade = Jade
brick-maroon = Bordeaux
brick-quartz = Quartz
brick-sky = Ciel
brick-violet = Indigo
brick-zinc = Zinc
brick-tough = Dure
brick-tough-help = Encaisse autant de coups qu’indiqué.
brick-tough-1 = Dure 1
brick-tough-2 = Dure 2
brick-tough-3 = Dure 3
brick-tough-4 = Dure 4
brick-healing = Vivace
brick-healing-help = Au repos, regagne jusqu’à 3 coups.
brick-healing-1 = Vivace 1
brick-healing-2 = Vivace 2
brick-healing-3 = Vivace 3
brick-invisible = Invisible
brick-invisible-help = Paraît au premier coup, en prend 3 autres.
brick-explosive = Explosive
brick-explosive-help = Emporte ses huit voisines.
brick-growing = Fertile
brick-growing-help = En cassant, fait pousser des briques.
brick-cage = Cage
brick-cage-help = Son oiseau rejoint votre volée.
brick-cage-chick = Poussin en cage
brick-cage-chicken = Poule en cage
brick-cage-duck = Canard en cage
brick-cage-owl = Hibou en cage
brick-cage-parrot = Perroquet en cage
brick-cage-penguin = Manchot en cage
brick-steel = Acier
brick-steel-help = Seule la balle d’énergie la casse.
brick-scatter = Déviante
brick-scatter-help = De l’acier qui dévie la balle au hasard.
brick-wall = Mur
brick-wall-help = Aucune balle ne le casse.

## Drops. A name has to fit beside the field, and its help on one short line.

nature-good = { $drop } (bon)
nature-bad = { $drop } (mauvais)
nature-neutral = { $drop } (neutre)
drop-points-200 = 200 points
drop-points-500 = 500 points
drop-points-1000 = 1 000 points
drop-points-2000 = 2 000 points
drop-points-5000 = 5 000 points
drop-points-10000 = 10 000 points
drop-points-help = S’ajoute au score.
drop-gold-shower = Pluie d’or
drop-gold-shower-help = Chaque brique lâche des points.
drop-wider = Plus large
drop-wider-help = La raquette grandit.
drop-extra-life = Vie en plus
drop-extra-life-help = Une vie de plus.
drop-extra-ball = Balle en plus
drop-extra-ball-help = Une balle de plus en jeu.
drop-sticky = Collante
drop-sticky-help = Retient la balle jusqu’au service.
drop-floor = Plancher
drop-floor-help = Aucune balle ne peut tomber.
drop-gun = Canon
drop-gun-help = Maintenez Servir pour tirer.
drop-energy-ball = Balle d’énergie
drop-energy-ball-help = Traverse briques et acier.
drop-explosive-ball = Balle explosive
drop-explosive-ball-help = Toute brique touchée explose.
drop-slow = Lente
drop-slow-help = La balle au plus lent.
drop-good-magnet = Aimant
drop-good-magnet-help = Attire les bons bonus.
drop-joker = Joker
drop-joker-help = Prend deux fois les bons bonus.
drop-egg = Œuf
drop-egg-help = Des points et du souffle.
drop-more-birds = Renforts
drop-more-birds-help = Trois oiseaux vous rejoignent.
drop-second-wind = Second souffle
drop-second-wind-help = Siffler ne coûte aucun souffle.
drop-stampede = Ruée
drop-stampede-help = Projette tous les oiseaux.
drop-more-time = Plus de temps
drop-more-time-help = Chaque effet dure 7 s de plus.
drop-mystery = Mystère
drop-mystery-help = N’importe quel autre bonus.
drop-narrower = Plus étroite
drop-narrower-help = La raquette rétrécit.
drop-weak-ball = Balle faible
drop-weak-ball-help = Certains coups ne font rien.
drop-fast = Rapide
drop-fast-help = La balle au plus vite.
drop-frozen = Gelée
drop-frozen-help = La raquette ne bouge plus.
drop-darkness = Obscurité
drop-darkness-help = La nuit cache les briques.
drop-chaos = Chaos
drop-chaos-help = La balle rebondit au hasard.
drop-ghost = Fantôme
drop-ghost-help = Immobile, la raquette laisse passer.
drop-bad-magnet = Aimant à malus
drop-bad-magnet-help = Attire les malus.
drop-hoarse = Sans voix
drop-hoarse-help = Impossible de siffler.
drop-reset = Table rase
drop-reset-help = Tous les effets cessent.

## Bosses

boss-fox = Roussin le Renard
boss-octopus = Vieil Encrier
boss-vulture = Baron Charogne
boss-bear = Mère-Grand Givre
boss-dragon = Le Croque-Étoiles
boss-is-staggered = Ça chancelle !
boss-is-enraged = Quelle colère !
boss-is-beaten = Victoire !

## Levels of difficulty, and of the computer's skill

difficulty-kids = Enfants
difficulty-easy = Facile
difficulty-normal = Normal
difficulty-hard = Difficile
skill-easy = Facile
skill-normal = Normal
skill-hard = Difficile
skill-expert = Expert
computer-of-skill = Ordinateur : { $skill }
