## Dates

date = { $day }.{ $month }.{ $year }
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

title-of-first-flight = Erster Flug
title-of-bluebird = Blaukehlchen
title-of-butterfly = Schmetterling
title-of-three-flowers = Drei Blumen
title-of-apple-tree = Apfelbaum
title-of-snails-pace = Im Kriechgang
title-of-night-owl = Nachteule
title-of-henhouse-raid = Hühnerdieb
title-of-fair-wind = Guter Wind
title-of-lighthouse = Leuchtturm
title-of-shore-crab = Strandkrabbe
title-of-lock-gates = Schleusentore
title-of-whale-song = Walgesang
title-of-sunken-treasure = Schatz im Meer
title-of-kelp-forest = Tangwald
title-of-inkwells-reef = Tintenfass-Riff
title-of-saguaro = Saguaro
title-of-long-fuse = Lange Lunte
title-of-rattlesnake = Giftschlange
title-of-balloon-fair = Ballonfest
title-of-iron-horse = Dampfross
title-of-mirage = Fata Morgana
title-of-slot-canyon = Enge Klamm
title-of-vultures-roost = Geierhorst
title-of-snowflake = Schneeflocke
title-of-penguin-parade = Pinguinparade
title-of-iceberg = Eisberg
title-of-igloo = Iglu
title-of-avalanche = Lawine
title-of-snowball-fight = Schneebälle
title-of-aurora = Polarlicht
title-of-bears-den = Bärenhöhle
title-of-lift-off = Raketenstart
title-of-the-plough = Großer Wagen
title-of-ringed-planet = Ringplanet
title-of-visitors = Besucher
title-of-tilt = Tilt
title-of-whirlpool-galaxy = Strudelgalaxie
title-of-phoenix = Phönix
title-of-star-eater = Sternenfresser

## The campaign's hints

hint-of-apple-tree = Ziele auf die Käfige. Auch ein platzender Apfel öffnet einen
hint-of-night-owl = Kleine Steine, mehr Vögel: Pfeife vor jedem Schlag
hint-of-whale-song = Fang die Zweite Luft und pfeife dann ohne Pause
hint-of-kelp-forest = Der Tang sinkt herab: Brich zuerst die untersten Steine
hint-of-long-fuse = Ziele auf die drei Funken: Jede Lunte sprengt einen Turm
hint-of-slot-canyon = Schick Salven durch die Spalten: Die Felsen dürfen bleiben
hint-of-snowflake = Sammle alle Vögel und verteile deine Salven
hint-of-avalanche = Halte den Schnee von der Linie fern: Ziele auf die tiefste Stelle
hint-of-ringed-planet = Lass den Planeten: Ziele auf die Monde und den Ring
hint-of-visitors = Triff einen glühenden Kern, und das ganze Schiff platzt

## The arenas

title-of-ferry-crossing = Überfahrt
title-of-binary-stars = Doppelstern
title-of-daisy-chain = Blumenkranz
title-of-powder-trail = Pulverspur
title-of-pinball-nebula = Flippernebel
title-of-hedgerow = Hecke
title-of-two-mesas = Tafelberge
title-of-snow-crystal = Eiskristall
title-of-buoys = Bojen
title-of-ice-floes = Eisschollen

## A Migration's walls. Any mood of a region goes with any of its pictures.

wall-title = { $picture } { $mood }
wall-mood-clover = im Klee
wall-mood-dewy = im Tau
wall-mood-harvest = im Korn
wall-mood-bramble = im Dorn
wall-mood-salt = im Salz
wall-mood-foggy = im Nebel
wall-mood-tidal = bei Flut
wall-mood-gulls = mit Möwe
wall-mood-dusty = im Staub
wall-mood-copper = aus Kupfer
wall-mood-noon = am Mittag
wall-mood-sunset = am Abend
wall-mood-frozen = im Eis
wall-mood-polar = am Pol
wall-mood-sleet = im Hagel
wall-mood-silver = aus Silber
wall-mood-midnight = bei Nacht
wall-mood-moonlit = mit Mond
wall-mood-comet = mit Komet
wall-mood-starry = im All
wall-picture-daisy = Blume
wall-picture-oak = Eiche
wall-picture-moth = Falter
wall-picture-fish = Fisch
wall-picture-sloop = Boot
wall-picture-beacon = Leuchte
wall-picture-sun = Sonne
wall-picture-cactus = Kaktus
wall-picture-macaw = Ara
wall-picture-planet = Planet
wall-picture-star = Stern
