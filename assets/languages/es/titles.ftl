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

title-of-first-flight = Primer vuelo
title-of-bluebird = Pájaro azul
title-of-butterfly = Mariposa
title-of-three-flowers = Tres flores
title-of-apple-tree = Manzano
title-of-snails-pace = Paso de caracol
title-of-night-owl = Ave nocturna
title-of-henhouse-raid = Robagallinas
title-of-fair-wind = Viento en popa
title-of-lighthouse = Faro
title-of-shore-crab = Cangrejo
title-of-lock-gates = Esclusas
title-of-whale-song = Canto de ballena
title-of-sunken-treasure = Tesoro hundido
title-of-kelp-forest = Bosque de algas
title-of-inkwells-reef = Arrecife de Tintero
title-of-saguaro = Saguaro
title-of-long-fuse = Mecha larga
title-of-rattlesnake = Cascabel
title-of-balloon-fair = Feria de globos
title-of-iron-horse = Caballo de hierro
title-of-mirage = Espejismo
title-of-slot-canyon = Desfiladero
title-of-vultures-roost = Nido del buitre
title-of-snowflake = Copo de nieve
title-of-penguin-parade = Desfile pingüino
title-of-iceberg = Iceberg
title-of-igloo = Iglú
title-of-avalanche = Avalancha
title-of-snowball-fight = Guerra de nieve
title-of-aurora = Aurora
title-of-bears-den = Cueva del oso
title-of-lift-off = Despegue
title-of-the-plough = El Carro
title-of-ringed-planet = Planeta anillado
title-of-visitors = Visitantes
title-of-tilt = Tilt
title-of-whirlpool-galaxy = Galaxia Remolino
title-of-phoenix = Fénix
title-of-star-eater = Comeestrellas

## The campaign's hints

hint-of-apple-tree = Apunta a las jaulas. Una manzana que estalla también abre una
hint-of-night-owl = Ladrillos pequeños, más pájaros: silba antes de cada golpe
hint-of-whale-song = Atrapa un Nuevo aliento y no dejes de silbar
hint-of-kelp-forest = Las algas bajan: rompe primero los ladrillos más bajos
hint-of-long-fuse = Apunta a las tres chispas: cada mecha vuela una torre
hint-of-slot-canyon = Lanza andanadas por las grietas: los riscos pueden quedarse
hint-of-snowflake = Reúne a todos los pájaros y reparte tus andanadas
hint-of-avalanche = Aleja la nieve de la línea: apunta adonde esté más baja
hint-of-ringed-planet = Deja el planeta: apunta a las lunas y al anillo
hint-of-visitors = Dale a un núcleo brillante y estallará toda la nave

## The arenas

title-of-ferry-crossing = Travesía
title-of-binary-stars = Estrella doble
title-of-daisy-chain = Guirnalda
title-of-powder-trail = Polvorín
title-of-pinball-nebula = Pinball estelar
title-of-hedgerow = Seto
title-of-two-mesas = Dos mesetas
title-of-snow-crystal = Cristal de nieve
title-of-buoys = Boyas
title-of-ice-floes = Témpanos

## A Migration's walls. Any mood of a region goes with any of its pictures.

wall-title = { $picture } { $mood }
wall-mood-clover = del trébol
wall-mood-dewy = del rocío
wall-mood-harvest = del trigal
wall-mood-bramble = del zarzal
wall-mood-salt = de sal
wall-mood-foggy = de niebla
wall-mood-tidal = de marea
wall-mood-gulls = con gaviota
wall-mood-dusty = de polvo
wall-mood-copper = de cobre
wall-mood-noon = del cénit
wall-mood-sunset = del ocaso
wall-mood-frozen = de hielo
wall-mood-polar = polar
wall-mood-sleet = de granizo
wall-mood-silver = de plata
wall-mood-midnight = de noche
wall-mood-moonlit = de luna
wall-mood-comet = del cometa
wall-mood-starry = estelar
wall-picture-daisy = Flor
wall-picture-oak = Roble
wall-picture-moth = Polilla
wall-picture-fish = Pez
wall-picture-sloop = Velero
wall-picture-beacon = Faro
wall-picture-sun = Sol
wall-picture-cactus = Cactus
wall-picture-macaw = Loro
wall-picture-planet = Planeta
wall-picture-star = Astro
