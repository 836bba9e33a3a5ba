## Leaders, hybrids and feats, and how to answer each boss

leaders = Leaders
hybrids = Hybrids
feats = Feats
leader-penguin = Penguin
leader-penguin-help = Press serve just as the ball lands to slam it, and the volley breaks more.
leader-chicken = Chicken
leader-chicken-help = Whistle to catch the ball, slide under it to aim, and let go to shoot.
leader-parrot = Parrot
leader-parrot-help = Keep moving after the return: the volley bends the way that you go.
leader-duck = Duck
leader-duck-help = The flock waits where you began to whistle. Your return sends it straight up.
leader-owl = Owl
leader-owl-help = Let go of the whistle to loose the volley, wherever the ball is.
leader-chick = Chick
leader-chick-help = Whistle as the ball rises: the flock follows it, and bursts where it strikes.
hybrid-new = Not found before
hybrid-joins = Joins { $name }
hybrid-completes = Makes { $name }
feat-opens = To open: { $name }
feat-all-open = Every leader and perk is open.
feat-matchmaker = Cross two species.
feat-crater = Break { $goal } bricks with one volley.
feat-parliament = Free { $goal } owls in a run.
feat-two-ways-south = Win with { $goal } different leaders.
feat-nursery = Free { $goal } chicks in a run.
feat-raft = Free { $goal } ducks in a run.
feat-pandemonium = Free { $goal } parrots in a run.
feat-slammer = With the penguin, slam { $goal } returns in a run.
feat-basketful = Catch eggs { $goal } times in a run.
feat-cloudburst = Loose { $goal } birds in one volley.
feat-murmuration = End a run with { $goal } birds.
feat-dry-feet = In a run, hold { $goal } walls with no brick past the line.
feat-shield = In a run, parry the vulture { $goal } times.
feat-rout = In a run, beat a boss within half a minute.
feat-menagerie = Cross { $goal } hybrids in a run.
feat-of-a-feather = Win with { $goal }% of your flock of one species.
feat-night-flight = Fly on after a win, and clear stage { $goal }.
feat-climber = Win on rung { $goal }.
feat-naturalist = Find { $goal } different hybrids.
feat-traveller = Clear { $goal } levels of the campaign.
feat-steady-hand = Clear { $goal } campaign levels with no life lost.
feat-swift = Beat par on { $goal } levels of the campaign.
feat-rally = Keep up a rally of { $goal } against the computer at Pong.
feat-champion = Beat the computer at Pong, on Normal or harder.
boss-fox-advice = Whistle, and he looks out. Send the volley at his henhouse
boss-fox-warning = A raid! Whistle your birds out of the ring, or hit him
boss-octopus-advice = Cut an arm near the root, then bowl at the head
boss-octopus-warning = Ink from every whole arm! Cut one, or keep clear
boss-vulture-advice = Meet his dive with a gathered flock, then bowl at him
boss-vulture-warning = He dives! Gather the flock to parry
boss-bear-advice = Break her ice to free your birds, then bowl at her
boss-bear-warning = Frost! She will freeze birds into bricks
boss-dragon-advice = While it has the ball, stand under it and gather every bird
boss-dragon-warning = It will swallow the ball! Save your breath
hybrid-name =
    { $first ->
        [chick] Chick
        [chicken] Hen
        [duck] Duck
        [owl] Owl
       *[parrot] Parro
    }{ $second ->
        [chicken] hen
        [duck] duck
        [owl] owl
        [parrot] arrot
       *[penguin] guin
    }
