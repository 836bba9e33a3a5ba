## Dates

date = { $day }/{ $month }/{ $year }
month-1 = 01
month-2 = 02
month-3 = 03
month-4 = 04
month-5 = 05
month-6 = 06
month-7 = 07
month-8 = 08
month-9 = 09
month-10 = 10
month-11 = 11
month-12 = 12

## The campaign

title-of-first-flight = Premier vol
title-of-bluebird = Oiseau bleu
title-of-butterfly = Papillon
title-of-three-flowers = Trois fleurs
title-of-apple-tree = Pommier
title-of-snails-pace = Pas d’escargot
title-of-night-owl = Oiseau de nuit
title-of-henhouse-raid = Voleur de poules
title-of-fair-wind = Bon vent
title-of-lighthouse = Phare
title-of-shore-crab = Crabe vert
title-of-lock-gates = Écluses
title-of-whale-song = Chant de baleine
title-of-sunken-treasure = Trésor englouti
title-of-kelp-forest = Forêt d’algues
title-of-inkwells-reef = Récif d’Encrier
title-of-saguaro = Saguaro
title-of-long-fuse = Longue mèche
title-of-rattlesnake = Crotale
title-of-balloon-fair = Fête des ballons
title-of-iron-horse = Cheval de fer
title-of-mirage = Mirage
title-of-slot-canyon = Gorge étroite
title-of-vultures-roost = Aire du vautour
title-of-snowflake = Flocon
title-of-penguin-parade = Manchots en rang
title-of-iceberg = Iceberg
title-of-igloo = Igloo
title-of-avalanche = Avalanche
title-of-snowball-fight = Boules de neige
title-of-aurora = Aurore
title-of-bears-den = Antre de l’ours
title-of-lift-off = Décollage
title-of-the-plough = Grande Ourse
title-of-ringed-planet = Les anneaux
title-of-visitors = Visiteurs
title-of-tilt = Tilt
title-of-whirlpool-galaxy = Galaxie spirale
title-of-phoenix = Phénix
title-of-star-eater = Croque-Étoiles

## The campaign's hints

hint-of-apple-tree = Visez les cages. Une pomme qui éclate en ouvre une aussi
hint-of-night-owl = Petites briques, plus d’oiseaux : sifflez avant chaque renvoi
hint-of-whale-song = Attrapez un Second souffle, puis sifflez sans arrêt
hint-of-kelp-forest = Les algues descendent : cassez d’abord les briques les plus basses
hint-of-long-fuse = Visez les trois étincelles : chaque mèche fait sauter une tour
hint-of-slot-canyon = Lancez vos salves dans les failles : les falaises peuvent rester
hint-of-snowflake = Rassemblez tous les oiseaux et répartissez vos salves
hint-of-avalanche = Tenez la neige loin de la ligne : visez là où elle est la plus basse
hint-of-ringed-planet = Laissez la planète : visez les lunes et l’anneau
hint-of-visitors = Touchez un cœur brillant, et tout le vaisseau éclate

## The arenas

title-of-ferry-crossing = Traversée
title-of-binary-stars = Étoile double
title-of-daisy-chain = Guirlande
title-of-powder-trail = Poudrière
title-of-pinball-nebula = Flipper stellaire
title-of-hedgerow = Haie
title-of-two-mesas = Deux mesas
title-of-snow-crystal = Cristal de neige
title-of-buoys = Bouées
title-of-ice-floes = Banquise

## A Migration's walls. Any mood of a region goes with any of its pictures.

wall-title = { $picture } { $mood }
wall-mood-clover = des trèfles
wall-mood-dewy = de rosée
wall-mood-harvest = des blés
wall-mood-bramble = des ronces
wall-mood-salt = de sel
wall-mood-foggy = de brume
wall-mood-tidal = des marées
wall-mood-gulls = à mouette
wall-mood-dusty = des sables
wall-mood-copper = de cuivre
wall-mood-noon = de midi
wall-mood-sunset = du soir
wall-mood-frozen = de glace
wall-mood-polar = polaire
wall-mood-sleet = de grésil
wall-mood-silver = d’argent
wall-mood-midnight = de minuit
wall-mood-moonlit = de lune
wall-mood-comet = à comète
wall-mood-starry = stellaire
wall-picture-daisy = Fleur
wall-picture-oak = Chêne
wall-picture-moth = Phalène
wall-picture-fish = Poisson
wall-picture-sloop = Voilier
wall-picture-beacon = Fanal
wall-picture-sun = Soleil
wall-picture-cactus = Cactus
wall-picture-macaw = Ara
wall-picture-planet = Planète
wall-picture-star = Étoile
