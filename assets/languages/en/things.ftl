## Birds, and what each does when it is bowled into a brick

bird-chick = Chick
bird-chick-help = Stays in the air longest, and bounces on.
bird-chicken = Chicken
bird-chicken-help = Lays an egg: points, and some breath.
bird-duck = Duck
bird-duck-help = Skims along the row.
bird-owl = Owl
bird-owl-help = Pierces: flies through a brick to the next.
bird-parrot = Parrot
bird-parrot-help = Repeats itself: hops to the next brick.
bird-penguin = Penguin
bird-penguin-help = Belly-flops onto the bricks on either side.

## Worlds

world-meadow = Meadow
world-harbour = Harbour
world-canyon = Canyon
world-glacier = Glacier
world-starlight = Starlight

## Bricks. Each family has a line of help.

brick-plain = Plain
brick-plain-help = Breaks at one hit.
brick-red = Red
brick-orange = Orange
brick-yellow = Yellow
brick-green = Green
brick-blue = Blue
brick-purple = Purple
brick-white = White
brick-grey = Grey
brick-amber = Amber
brick-jade = Jade
brick-maroon = Maroon
brick-quartz = Quartz
brick-sky = Sky
brick-violet = Violet
brick-zinc = Zinc
brick-tough = Tough
brick-tough-help = Takes as many hits as it shows.
brick-tough-1 = Tough 1
brick-tough-2 = Tough 2
brick-tough-3 = Tough 3
brick-tough-4 = Tough 4
brick-healing = Healing
brick-healing-help = Left alone, regains hits, up to 3.
brick-healing-1 = Healing 1
brick-healing-2 = Healing 2
brick-healing-3 = Healing 3
brick-invisible = Invisible
brick-invisible-help = Unseen until hit, then takes 3 more.
brick-explosive = Explosive
brick-explosive-help = Takes its eight neighbours with it.
brick-growing = Growing
brick-growing-help = Sprouts new bricks when it breaks.
brick-cage = Cage
brick-cage-help = Its bird joins your flock.
brick-cage-chick = Caged chick
brick-cage-chicken = Caged chicken
brick-cage-duck = Caged duck
brick-cage-owl = Caged owl
brick-cage-parrot = Caged parrot
brick-cage-penguin = Caged penguin
brick-steel = Steel
brick-steel-help = Only the energy ball breaks it.
brick-scatter = Scatter
brick-scatter-help = Steel that sends the ball anywhere.
brick-wall = Wall
brick-wall-help = No ball breaks it.

## Drops. A name has to fit beside the field, and its help on one short line.

nature-good = { $drop } (good)
nature-bad = { $drop } (bad)
nature-neutral = { $drop } (neutral)
drop-points-200 = 200 points
drop-points-500 = 500 points
drop-points-1000 = 1,000 points
drop-points-2000 = 2,000 points
drop-points-5000 = 5,000 points
drop-points-10000 = 10,000 points
drop-points-help = Adds to the score.
drop-gold-shower = Gold shower
drop-gold-shower-help = Every brick drops points.
drop-wider = Wider
drop-wider-help = The paddle grows.
drop-extra-life = Extra life
drop-extra-life-help = One more life.
drop-extra-ball = Extra ball
drop-extra-ball-help = One more ball in play.
drop-sticky = Sticky
drop-sticky-help = Holds the ball until you serve.
drop-floor = Floor
drop-floor-help = No ball can fall.
drop-gun = Gun
drop-gun-help = Hold serve to fire.
drop-energy-ball = Energy ball
drop-energy-ball-help = Cuts through bricks and steel.
drop-explosive-ball = Explosive ball
drop-explosive-ball-help = Every brick it hits explodes.
drop-slow = Slow
drop-slow-help = The ball at its slowest.
drop-good-magnet = Magnet
drop-good-magnet-help = Good drops drift to you.
drop-joker = Joker
drop-joker-help = Catches all good drops, twice.
drop-egg = Egg
drop-egg-help = Points, and some breath.
drop-more-birds = More birds
drop-more-birds-help = Three birds join the flock.
drop-second-wind = Second wind
drop-second-wind-help = The whistle takes no breath.
drop-stampede = Stampede
drop-stampede-help = Every bird is bowled at once.
drop-more-time = More time
drop-more-time-help = Every effect lasts 7 s longer.
drop-mystery = Mystery
drop-mystery-help = Any other drop.
drop-narrower = Narrower
drop-narrower-help = The paddle shrinks.
drop-weak-ball = Weak ball
drop-weak-ball-help = Some hits do nothing.
drop-fast = Fast
drop-fast-help = The ball at its fastest.
drop-frozen = Frozen
drop-frozen-help = The paddle cannot move.
drop-darkness = Darkness
drop-darkness-help = Night hides the bricks.
drop-chaos = Chaos
drop-chaos-help = The ball bounces anywhere.
drop-ghost = Ghost
drop-ghost-help = A still paddle stops nothing.
drop-bad-magnet = Bad magnet
drop-bad-magnet-help = Bad drops drift to you.
drop-hoarse = Hoarse
drop-hoarse-help = You cannot whistle.
drop-reset = Reset
drop-reset-help = Every effect ends.

## Bosses

boss-fox = Russet the Fox
boss-octopus = Old Inkwell
boss-vulture = Baron Carrion
boss-bear = Grandmother Frost
boss-dragon = The Star Eater
boss-is-staggered = Staggered!
boss-is-enraged = Now it is angry!
boss-is-beaten = Beaten!

## Levels of difficulty, and of the computer's skill

difficulty-kids = Kids
difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard
skill-easy = Easy
skill-normal = Normal
skill-hard = Hard
skill-expert = Expert
computer-of-skill = { $skill } computer
