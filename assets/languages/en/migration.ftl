## Perks. The help is one short sentence, to be read in a moment.

perk-long-perch = Long Perch
perk-long-perch-help = While you whistle, your paddle stretches.
perk-clutch = Clutch
perk-clutch-help = Catch a good drop, and a bird may hatch.
perk-deep-lungs = Deep Lungs
perk-deep-lungs-help = Return with the middle to fill your breath. Your whistle pulls harder.
perk-twin-serve = Twin Serve
perk-twin-serve-help = You serve one more ball.
perk-second-chance = Second Chance
perk-second-chance-help = Gain a life.
perk-sweet-spot = Sweet Spot
perk-sweet-spot-help = Return with the very middle, and the ball explodes.
perk-locksmith = Locksmith
perk-locksmith-help = Every cage frees one more bird.
perk-magpie = Magpie
perk-magpie-help = Good drops drift to you, and effects last twice as long.
perk-pea-shooter = Pea Shooter
perk-pea-shooter-help = Your paddle has a gun. Hold serve to fire.
perk-safety-net = Safety Net
perk-safety-net-help = Bowl five birds in a chain to raise a floor for a while.
perk-hard-heads = Hard Heads
perk-hard-heads-help = Loose the whole flock at once, and each bird breaks two more bricks.
perk-strike = Strike
perk-strike-help = Bowl six birds in a chain, and another may join you.
perk-popcorn = Popcorn
perk-popcorn-help = Two chicks join you, and chicks explode.
perk-slingshot = Slingshot
perk-slingshot-help = Let go of the whistle to hurl the gathered birds.
perk-escort = Escort
perk-escort-help = The flock chases the ball, and no longer flees it.
perk-sky-door = Sky Door
perk-sky-door-help = Touch the ceiling with the ball, and a bird may join you.
perk-long-skim = Long Skim
perk-long-skim-help = Two ducks join you, and ducks skim a whole row.
perk-lullaby = Lullaby
perk-lullaby-help = While you whistle, the ball slows down.
perk-pied-piper = Pied Piper
perk-pied-piper-help = Every 100 hits of a combo, a bird joins you.
perk-bank-shot = Bank Shot
perk-bank-shot-help = Off a side wall, the ball explodes.
perk-night-hunter = Night Hunter
perk-night-hunter-help = Two owls join you, and owls tear through six bricks.
perk-homing = Homing
perk-homing-help = Bowled birds steer for the nearest brick.
perk-hatchery = Hatchery
perk-hatchery-help = Two chickens join you, and the eggs that you catch may hatch.
perk-low-ceiling = Low Ceiling
perk-low-ceiling-help = Combos grow twice as fast and earn balls, but the ceiling ends them.
perk-echo = Echo
perk-echo-help = Two parrots join you, and parrots hop six times.
perk-siren-song = Siren Song
perk-siren-song-help = While you whistle, a falling ball bends towards you.
perk-comet = Comet
perk-comet-help = The ball always explodes, but it is a little faster.
perk-iceberg = Iceberg
perk-iceberg-help = Two penguins join you, and penguins smash all round them.
perk-lifeguards = Lifeguards
perk-lifeguards-help = Fifteen birds will fetch a lost ball, but they never come back.
perk-nest = Nest
perk-nest-help = While you whistle, you catch and hold the ball.
perk-golden-eggs = Golden Eggs
perk-golden-eggs-help = Two chickens join you, and some eggs are good drops.
perk-juggler = Juggler
perk-juggler-help = Return with a tip of the paddle to add a ball.
perk-last-gasp = Last Gasp
perk-last-gasp-help = Run out of breath to start a stampede. It leaves you hoarse.
perk-roost = Roost
perk-roost-help = Stand still, and whistling gives breath instead of taking it.
perk-one-feather = One Feather
perk-one-feather-help = Before each stage, one bird joins and all become your commonest kind.
perk-bowling-ball = Bowling Ball
perk-bowling-ball-help = Bowl six birds in a chain, and the ball cuts through bricks.
perk-needle = Needle
perk-needle-help = Your paddle is shorter, but its middle starts a stampede.
perk-slow-burn = Slow Burn
perk-slow-burn-help = Combos last three times as long, and drop a prize every 80 hits.
perk-mobbing = Mobbing
perk-mobbing-help = Bowled birds steer for a reeling boss, and it cannot take them.
perk-leap-of-faith = Leap of Faith
perk-leap-of-faith-help = Your flock doubles, but it costs a life.

## What each rung adds to the one below

rung-1 = The plain flight south.
rung-2 = More bad drops.
rung-3 = A faster ball.
rung-4 = Bosses cling to the birds that they snatch.
rung-5 = A faster wall.
rung-6 = A shorter paddle.
rung-7 = Your breath comes back more slowly.
rung-8 = Fewer cages and good drops.
rung-9 = One perk fewer to choose from.
rung-10 = Only two lives.

## A stage's risk, and its reward

risk-clear-skies = Clear skies
risk-clear-skies-help = Nothing to fear.
risk-thin-air = Thin air
risk-thin-air-help = Whistling takes more breath.
risk-hail = Hail
risk-hail-help = More bad drops.
risk-gale = Gale
risk-gale-help = The ball is faster.
risk-narrow-pass = Narrow pass
risk-narrow-pass-help = Your paddle is shorter.
risk-famine = Famine
risk-famine-help = Only bad drops fall.
reward-life = An extra life
reward-second-perk = A second perk

## Setting off

migration-setup = Migration set-up
migration-pitch =
    Lead a small flock south, through nine stages on three lives. Take a perk after each, and watch the flock
    grow.
migration-continue = Continue: { $stage }
migration-new = New run
migration-daily = Daily run, { $day }
migration-daily-best = Daily run: your best is { $points }
migration-daily-about = The same run for everyone today, on the first rung with every perk. Its leader: { $leader }.
migration-rung = Rung
migration-rung-of = Rung { $rung }
migration-rung-about = Rung { $rung }: { $hardship }
migration-top-rung-about = Rung { $rung }: { $hardship } Win to open the next.
migration-stages = Stages
migration-own-stages = Flockout's own
migration-community-sets = Community sets
migration-no-stages = no level here has anything to break, so none can be a stage
migration-history = History

## On the way

migration-stage = Stage { $stage } of { $stages }
migration-flock = Flock of { $birds }
migration-at-stake = Picking ends your saved Migration ({ $stage })
migration-restart = Start a new run
migration-take-one = Take a perk
migration-take-two = Take two perks
migration-earned-both = Your reward: { $reward }. No life lost, and under par: each widens your choice.
migration-earned-flawless = Your reward: { $reward }. No life lost widens your choice. So would beating par.
migration-earned-par = Your reward: { $reward }. Beating par widens your choice. So would losing no life.
migration-earned-neither = Your reward: { $reward }. Lose no life, or beat par, for a wider choice.
migration-stacks = Adds to yours
migration-fork = Which way south?
migration-boss-ahead = Stage { $stage } of { $stages }. Birds that the boss still holds at the end are lost.
migration-risk = Hazard
migration-reward = Reward

## The end of a run, and the history

migration-won = South at last!
migration-lost = Winter caught you
migration-rung-opened = Rung { $rung } is open
migration-again = Fly again
migration-share = Copy a line to share
migration-copied = Copied
share-daily = Flockout daily { $day }
share-rung = Flockout Migration, rung { $rung }
share-line =
    { $title }: { $route }, { $points } points, { $birds ->
        [one] { $birds } bird
       *[other] { $birds } birds
    }, { $time }
history-wins = { $wins } won of { $runs }
history-ended = Day
history-run = Run
history-daily = Daily
history-won = Won
history-none = None yet. A Migration is entered when it ends.
history-assisted = { "*" } assisted
history-practice = Practice
reward-birds = { $birds ->
    [one] { $birds } bird
   *[other] { $birds } birds
    }
migration-stage-beyond = Stage { $stage }
migration-wall-ahead = Stage { $stage } of { $stages }. Hold the wall above the line, and aim for cages and fuses.
migration-endless-ahead = Stage { $stage }. Each wall is faster than the last.
migration-fly-on = Fly on
migration-flight-over = What a flight!
migration-longest-flight = Your longest flight yet
migration-flight-record = Longest flight: { $stages }
history-endless = { $stages }, endless
records-dated = † old rules
migration-brood = In a perk, one bird now means { $brood }
risk-crosswind = Crosswind
risk-crosswind-help = Volleys curve to the right.
risk-downdraught = Downdraught
risk-downdraught-help = Bowled birds tire sooner.
reward-south = The south itself
migration-cages = Cages
migration-held = You have { $birds }
migration-cross = Cross two species
migration-cross-about = Their young take the place of both, with both powers. So do any more of either that join you.
migration-kids-about = For children: a long paddle, a slow ball and wall, and no bad drops.
migration-easy-about = A longer paddle, and a slower ball and wall.
history-dailies = The last daily runs
migration-opened = Opened: { $names }
