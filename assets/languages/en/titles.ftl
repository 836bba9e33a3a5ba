## Dates

date = { $day } { $month } { $year }
month-1 = Jan
month-2 = Feb
month-3 = Mar
month-4 = Apr
month-5 = May
month-6 = Jun
month-7 = Jul
month-8 = Aug
month-9 = Sep
month-10 = Oct
month-11 = Nov
month-12 = Dec

## The campaign

title-of-first-flight = First Flight
title-of-bluebird = Bluebird
title-of-butterfly = Butterfly
title-of-three-flowers = Three Flowers
title-of-apple-tree = Apple Tree
title-of-snails-pace = Snail's Pace
title-of-night-owl = Night Owl
title-of-henhouse-raid = Henhouse Raid
title-of-fair-wind = Fair Wind
title-of-lighthouse = Lighthouse
title-of-shore-crab = Shore Crab
title-of-lock-gates = Lock Gates
title-of-whale-song = Whale Song
title-of-sunken-treasure = Sunken Treasure
title-of-kelp-forest = Kelp Forest
title-of-inkwells-reef = Inkwell's Reef
title-of-saguaro = Saguaro
title-of-long-fuse = Long Fuse
title-of-rattlesnake = Rattlesnake
title-of-balloon-fair = Balloon Fair
title-of-iron-horse = Iron Horse
title-of-mirage = Mirage
title-of-slot-canyon = Slot Canyon
title-of-vultures-roost = Vulture's Roost
title-of-snowflake = Snowflake
title-of-penguin-parade = Penguin Parade
title-of-iceberg = Iceberg
title-of-igloo = Igloo
title-of-avalanche = Avalanche
title-of-snowball-fight = Snowball Fight
title-of-aurora = Aurora
title-of-bears-den = Bear's Den
title-of-lift-off = Lift-Off
title-of-the-plough = The Plough
title-of-ringed-planet = Ringed Planet
title-of-visitors = Visitors
title-of-tilt = Tilt
title-of-whirlpool-galaxy = Whirlpool Galaxy
title-of-phoenix = Phoenix
title-of-star-eater = Star Eater

## The campaign's hints

hint-of-apple-tree = Aim at the cages. A bursting apple opens one too
hint-of-night-owl = Small bricks, more birds: whistle before every return
hint-of-whale-song = Catch a Second wind, then never stop whistling
hint-of-kelp-forest = The kelp comes down: break the lowest bricks first
hint-of-long-fuse = Aim at the three sparks: each fuse blasts a tower
hint-of-slot-canyon = Send volleys up the slots: the cliffs can stay
hint-of-snowflake = Gather every bird, and spread your volleys about
hint-of-avalanche = Keep the snow off the line: aim where it hangs lowest
hint-of-ringed-planet = Leave the planet: aim for the moons and the ring
hint-of-visitors = Hit a glowing core, and the whole craft bursts

## The arenas

title-of-ferry-crossing = Ferry Crossing
title-of-binary-stars = Binary Stars
title-of-daisy-chain = Daisy Chain
title-of-powder-trail = Powder Trail
title-of-pinball-nebula = Pinball Nebula
title-of-hedgerow = Hedgerow
title-of-two-mesas = Two Mesas
title-of-snow-crystal = Snow Crystal
title-of-buoys = Buoys
title-of-ice-floes = Ice Floes

## A Migration's walls. Any mood of a region goes with any of its pictures.

wall-title = { $mood } { $picture }
wall-mood-clover = Clover
wall-mood-dewy = Dewy
wall-mood-harvest = Harvest
wall-mood-bramble = Bramble
wall-mood-salt = Salt
wall-mood-foggy = Foggy
wall-mood-tidal = Tidal
wall-mood-gulls = Gull's
wall-mood-dusty = Dusty
wall-mood-copper = Copper
wall-mood-noon = Noon
wall-mood-sunset = Sunset
wall-mood-frozen = Frozen
wall-mood-polar = Polar
wall-mood-sleet = Sleet
wall-mood-silver = Silver
wall-mood-midnight = Midnight
wall-mood-moonlit = Moonlit
wall-mood-comet = Comet
wall-mood-starry = Starry
wall-picture-daisy = Daisy
wall-picture-oak = Oak
wall-picture-moth = Moth
wall-picture-fish = Fish
wall-picture-sloop = Sloop
wall-picture-beacon = Beacon
wall-picture-sun = Sun
wall-picture-cactus = Cactus
wall-picture-macaw = Macaw
wall-picture-planet = Planet
wall-picture-star = Star
