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

title-of-first-flight = Primeiro voo
title-of-bluebird = Azulão
title-of-butterfly = Borboleta
title-of-three-flowers = Três flores
title-of-apple-tree = Macieira
title-of-snails-pace = Passo de lesma
title-of-night-owl = Coruja da noite
title-of-henhouse-raid = Ladrão de galinha
title-of-fair-wind = Bons ventos
title-of-lighthouse = Farol
title-of-shore-crab = Caranguejo
title-of-lock-gates = Comportas
title-of-whale-song = Canto da baleia
title-of-sunken-treasure = Tesouro no mar
title-of-kelp-forest = Floresta de algas
title-of-inkwells-reef = Recife do Tinteiro
title-of-saguaro = Saguaro
title-of-long-fuse = Pavio longo
title-of-rattlesnake = Cascavel
title-of-balloon-fair = Festa de balões
title-of-iron-horse = Maria-fumaça
title-of-mirage = Miragem
title-of-slot-canyon = Desfiladeiro
title-of-vultures-roost = Ninho do abutre
title-of-snowflake = Floco de neve
title-of-penguin-parade = Pinguins em fila
title-of-iceberg = Iceberg
title-of-igloo = Iglu
title-of-avalanche = Avalanche
title-of-snowball-fight = Guerra de neve
title-of-aurora = Aurora
title-of-bears-den = Toca do urso
title-of-lift-off = Decolagem
title-of-the-plough = Ursa Maior
title-of-ringed-planet = Planeta anelado
title-of-visitors = Visitantes
title-of-tilt = Tilt
title-of-whirlpool-galaxy = Galáxia espiral
title-of-phoenix = Fênix
title-of-star-eater = Papa-Estrelas

## The campaign's hints

hint-of-apple-tree = Mire nas gaiolas. Uma maçã que estoura também abre uma
hint-of-night-owl = Tijolos pequenos, mais pássaros: assobie antes de cada rebatida
hint-of-whale-song = Pegue um Novo fôlego e não pare de assobiar
hint-of-kelp-forest = As algas descem: quebre primeiro os tijolos mais baixos
hint-of-long-fuse = Mire nas três faíscas: cada pavio explode uma torre
hint-of-slot-canyon = Mande rajadas pelas fendas: os paredões podem ficar
hint-of-snowflake = Junte todos os pássaros e espalhe suas rajadas
hint-of-avalanche = Mantenha a neve longe da linha: mire onde ela está mais baixa
hint-of-ringed-planet = Deixe o planeta: mire nas luas e no anel
hint-of-visitors = Acerte um núcleo brilhante e a nave inteira explode

## The arenas

title-of-ferry-crossing = Travessia
title-of-binary-stars = Estrela dupla
title-of-daisy-chain = Guirlanda
title-of-powder-trail = Rastilho
title-of-pinball-nebula = Pinball estelar
title-of-hedgerow = Cerca viva
title-of-two-mesas = Duas chapadas
title-of-snow-crystal = Cristal de neve
title-of-buoys = Boias
title-of-ice-floes = Blocos de gelo

## A Migration's walls. Any mood of a region goes with any of its pictures.

wall-title = { $picture } { $mood }
wall-mood-clover = do trevo
wall-mood-dewy = do orvalho
wall-mood-harvest = do trigal
wall-mood-bramble = da sarça
wall-mood-salt = de sal
wall-mood-foggy = na névoa
wall-mood-tidal = da maré
wall-mood-gulls = da gaivota
wall-mood-dusty = na poeira
wall-mood-copper = de cobre
wall-mood-noon = a pino
wall-mood-sunset = do poente
wall-mood-frozen = de gelo
wall-mood-polar = polar
wall-mood-sleet = de granizo
wall-mood-silver = de prata
wall-mood-midnight = da noite
wall-mood-moonlit = ao luar
wall-mood-comet = do cometa
wall-mood-starry = estelar
wall-picture-daisy = Flor
wall-picture-oak = Carvalho
wall-picture-moth = Mariposa
wall-picture-fish = Peixe
wall-picture-sloop = Veleiro
wall-picture-beacon = Farol
wall-picture-sun = Sol
wall-picture-cactus = Cacto
wall-picture-macaw = Arara
wall-picture-planet = Planeta
wall-picture-star = Estrela
