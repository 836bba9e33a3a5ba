## Perks. The help is one short sentence, to be read in a moment.

perk-long-perch = Long perchoir
perk-long-perch-help = Tant que vous sifflez, votre raquette s’allonge.
perk-clutch = Couvée
perk-clutch-help = Attrapez un bonus, et un oiseau peut éclore.
perk-deep-lungs = Grand souffle
perk-deep-lungs-help = Renvoyez du centre pour reprendre souffle. Vous sifflez plus fort.
perk-twin-serve = Service double
perk-twin-serve-help = Vous servez une balle de plus.
perk-second-chance = Seconde chance
perk-second-chance-help = Gagnez une vie.
perk-sweet-spot = Plein centre
perk-sweet-spot-help = Renvoyez du centre, et la balle explose.
perk-locksmith = Serrurier
perk-locksmith-help = Chaque cage libère un oiseau de plus.
perk-magpie = Pie voleuse
perk-magpie-help = Les bonus viennent à vous, et durent le double.
perk-pea-shooter = Sarbacane
perk-pea-shooter-help = Votre raquette tire. Maintenez Servir.
perk-safety-net = Filet
perk-safety-net-help = Une chaîne de cinq oiseaux dresse un plancher.
perk-hard-heads = Têtes dures
perk-hard-heads-help = Lancez toute la volée, et chaque oiseau casse deux briques de plus.
perk-strike = Strike
perk-strike-help = Une chaîne de six oiseaux peut en attirer un autre.
perk-popcorn = Pop-corn
perk-popcorn-help = Deux poussins de plus, et les poussins explosent.
perk-slingshot = Lance-pierre
perk-slingshot-help = Cessez de siffler pour lancer les oiseaux réunis.
perk-escort = Escorte
perk-escort-help = La volée suit la balle au lieu de la fuir.
perk-sky-door = Lucarne
perk-sky-door-help = Touchez le plafond, et un oiseau peut venir.
perk-long-skim = Rase-mottes
perk-long-skim-help = Deux canards de plus, et ils rasent toute la rangée.
perk-lullaby = Berceuse
perk-lullaby-help = Quand vous sifflez, la balle ralentit.
perk-pied-piper = Joueur de flûte
perk-pied-piper-help = Tous les 100 coups d’un combo, un oiseau vient.
perk-bank-shot = Par la bande
perk-bank-shot-help = Après un mur latéral, la balle explose.
perk-night-hunter = Chasse de nuit
perk-night-hunter-help = Deux hiboux de plus, et ils percent six briques.
perk-homing = Tête chercheuse
perk-homing-help = Les oiseaux projetés visent la brique la plus proche.
perk-hatchery = Couveuse
perk-hatchery-help = Deux poules de plus, et vos œufs peuvent éclore.
perk-low-ceiling = Plafond bas
perk-low-ceiling-help = Les combos doublent et donnent des balles, mais le plafond les brise.
perk-echo = Écho
perk-echo-help = Deux perroquets de plus, et ils sautent six fois.
perk-siren-song = Sirène
perk-siren-song-help = Quand vous sifflez, la balle qui tombe vient à vous.
perk-comet = Comète
perk-comet-help = La balle explose toujours, mais va un peu plus vite.
perk-iceberg = Iceberg
perk-iceberg-help = Deux manchots de plus, et ils cassent tout autour.
perk-lifeguards = Sauveteurs
perk-lifeguards-help = Quinze oiseaux sauvent une balle, mais ne reviennent pas.
perk-nest = Nid
perk-nest-help = Quand vous sifflez, vous retenez la balle.
perk-golden-eggs = Œufs d’or
perk-golden-eggs-help = Deux poules de plus, et certains œufs sont des bonus.
perk-juggler = Jongleur
perk-juggler-help = Renvoyez du bout de la raquette pour gagner une balle.
perk-last-gasp = Dernier souffle
perk-last-gasp-help = À bout de souffle, c’est la ruée. Vous restez sans voix.
perk-roost = Juchoir
perk-roost-help = Restez immobile, et siffler rend du souffle au lieu d’en coûter.
perk-one-feather = Même plumage
perk-one-feather-help = À chaque étape, un oiseau vient, et tous imitent la majorité.
perk-bowling-ball = Boule de bowling
perk-bowling-ball-help = Après une chaîne de six oiseaux, la balle perce les briques.
perk-needle = Aiguille
perk-needle-help = Votre raquette est plus courte, mais son centre lance une ruée.
perk-slow-burn = Feu doux
perk-slow-burn-help = Les combos durent le triple, avec un prix tous les 80 coups.
perk-mobbing = Harcèlement
perk-mobbing-help = Les oiseaux foncent sur un boss qui chancelle, sans être capturés.
perk-leap-of-faith = Grand saut
perk-leap-of-faith-help = Votre volée double, mais cela coûte une vie.

## What each rung adds to the one below

rung-1 = Le simple vol vers le sud.
rung-2 = Plus de malus.
rung-3 = Une balle plus rapide.
rung-4 = Les boss s’accrochent aux oiseaux capturés.
rung-5 = Un mur plus rapide.
rung-6 = Une raquette plus courte.
rung-7 = Le souffle revient plus lentement.
rung-8 = Moins de cages et de bonus.
rung-9 = Un atout de moins au choix.
rung-10 = Deux vies seulement.

## A stage's risk, and its reward

risk-clear-skies = Ciel clair
risk-clear-skies-help = Rien à craindre.
risk-thin-air = Air rare
risk-thin-air-help = Siffler essouffle plus.
risk-hail = Grêle
risk-hail-help = Plus de malus.
risk-gale = Tempête
risk-gale-help = La balle va plus vite.
risk-narrow-pass = Défilé
risk-narrow-pass-help = La raquette est plus courte.
risk-famine = Famine
risk-famine-help = Il ne tombe que des malus.
reward-life = Une vie en plus
reward-second-perk = Un second atout

## Setting off

migration-setup = Préparer la migration
migration-pitch =
    Menez une petite volée vers le sud : neuf étapes, trois vies. Prenez un atout après chacune, et voyez-la
    grandir.
migration-continue = Reprendre : { $stage }
migration-new = Nouveau voyage
migration-daily = Voyage du { $day }
migration-daily-best = Voyage du jour : record de { $points }
migration-daily-about = Le même voyage pour tous aujourd’hui : premier échelon, tous les atouts. Guide : { $leader }.
migration-rung = Échelon
migration-rung-of = Échelon { $rung }
migration-rung-about = Échelon { $rung } : { $hardship }
migration-top-rung-about = Échelon { $rung } : { $hardship } Gagnez pour ouvrir le suivant.
migration-stages = Étapes
migration-own-stages = Celles de Flockout
migration-community-sets = De la communauté
migration-no-stages = aucun de ces niveaux n’a rien à casser, donc aucun ne peut servir d’étape
migration-history = Historique

## On the way

migration-stage = Étape { $stage } sur { $stages }
migration-flock = Volée de { $birds }
migration-at-stake = Choisir met fin à votre Migration enregistrée ({ $stage })
migration-restart = Commencer un autre voyage
migration-take-one = Prenez un atout
migration-take-two = Prenez deux atouts
migration-earned-both = Votre gain : { $reward }. Aucune vie perdue, et sous le par : chacun élargit le choix.
migration-earned-flawless = Votre gain : { $reward }. Ne perdre aucune vie élargit le choix. Battre le par aussi.
migration-earned-par = Votre gain : { $reward }. Battre le par élargit le choix. Ne perdre aucune vie aussi.
migration-earned-neither = Votre gain : { $reward }. Ne perdez aucune vie, ou battez le par, pour plus de choix.
migration-stacks = S’ajoute au vôtre
migration-fork = Par où vers le sud ?
migration-boss-ahead = Étape { $stage } sur { $stages }. Les oiseaux que le boss tient encore à la fin sont perdus.
migration-risk = Danger
migration-reward = Gain

## The end of a run, and the history

migration-won = Enfin le sud !
migration-lost = L’hiver vous a rattrapé
migration-rung-opened = L’échelon { $rung } est ouvert
migration-again = Repartir
migration-share = Copier une ligne à partager
migration-copied = Copié
share-daily = Flockout du jour { $day }
share-rung = Migration Flockout, échelon { $rung }
share-line =
    { $title } : { $route }, { $points } points, { $birds ->
        [one] { $birds } oiseau
       *[other] { $birds } oiseaux
    }, { $time }
history-wins = Victoires : { $wins } sur { $runs }
history-ended = Jour
history-run = Voyage
history-daily = Du jour
history-won = Gagné
history-none = Aucune pour l’instant. Une migration s’inscrit quand elle s’achève.
history-assisted = { "*" } assisté
history-practice = Essai
reward-birds = { $birds ->
    [one] { $birds } oiseau
   *[other] { $birds } oiseaux
    }
migration-stage-beyond = Étape { $stage }
migration-wall-ahead = Étape { $stage } sur { $stages }. Gardez le mur au-dessus de la ligne, et visez cages et mèches.
migration-endless-ahead = Étape { $stage }. Chaque mur va plus vite que le précédent.
migration-fly-on = Voler plus loin
migration-flight-over = Quel vol !
migration-longest-flight = Votre plus long vol
migration-flight-record = Plus long vol : { $stages }
history-endless = { $stages }, sans fin
records-dated = † anciennes règles
migration-brood = Dans un atout, un oiseau en vaut { $brood }
risk-crosswind = Vent de côté
risk-crosswind-help = Les salves virent à droite.
risk-downdraught = Vent rabattant
risk-downdraught-help = Les oiseaux fatiguent vite.
reward-south = Le sud, enfin
migration-cages = Cages
migration-held = Vous en avez { $birds }
migration-cross = Croisez deux espèces
migration-cross-about = Leurs petits remplacent les deux, avec les deux pouvoirs. Ceux qui vous rejoindront aussi.
migration-kids-about = Pour les enfants : raquette longue, balle et mur lents, aucun malus.
migration-easy-about = Une raquette plus longue, une balle et un mur plus lents.
history-dailies = Derniers voyages du jour
migration-opened = Ouvert : { $names }
