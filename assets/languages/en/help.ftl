## The pages

help-rules = How to play
help-feats = Medals and bosses
help-outings = Migration, and together
help-controls = Controls
help-mouse = Mouse
help-mouse-buttons = left serves, right whistles
help-pad = Gamepad
help-pad-buttons = A serves, X whistles
help-pad-more = LT hurries, Y birds, Start pauses
help-powers = Bowled into a brick, each has a power

## Topics: a title, and a paragraph

topic-breakout = Breakout
topic-breakout-text =
    Clear every brick that can be broken. The ball leaves at an angle set by where it meets the paddle. Hits in
    quick succession build a combo, worth up to five times the points.
topic-finish = The finish
topic-finish-text =
    The last few bricks are marked. Fire: your shots home in on them, as bowled birds do. If play stalls, a
    woodpecker comes to help.
topic-pong = Pong
topic-pong-text = Win by two. Every return speeds the ball up, and long rallies wear the paddles down.
topic-birds = The birds
topic-birds-text =
    Hold the whistle while the ball is coming, and the flock gathers before your paddle. Your return then bowls
    it into the bricks. The birds key sends them away, or calls them.
topic-breath = Breath
topic-breath-text =
    The bar on your paddle. Whistling uses it. Letting go, returning the ball and breaking bricks with it bring
    it back.
topic-cages = Cages
topic-cages-text = Break one, and its bird joins your flock: for the level, or in a Migration for good.
topic-perching = In Pong
topic-perching-text =
    Birds that you bowl over the net perch on the far paddle, and make it slower and shorter. At full tilt, it
    bats them away.
topic-medals = Medals
topic-medals-text = Three for each level: clear it, lose no life, and beat par. Each may come from a different try.
topic-par = Par
topic-par-text =
    The time that a model of an ordinary player takes, at your difficulty. There is one par with birds, and one
    without.
topic-bosses = Bosses
topic-bosses-text = Hit the glowing weak points. Birds and shots sting, but the ball hurts four times as much.
topic-attacks = Their attacks
topic-attacks-text =
    Each is announced, with its answer. A ball on a weak point stops any attack, and frees snatched birds.
topic-migration = Migration
topic-migration-text = Nine stages on three lives, with a boss at every third. Your flock carries over, and grows.
topic-perks = Perks and forks
topic-perks-text =
    After each stage, take a perk: medals widen the choice. Then choose a way south. A graver risk pays better.
topic-unlocks = Coming back
topic-unlocks-text =
    Cleared stages unlock perks, and a win opens a harder rung. The daily run is the same for everyone.
topic-versus = Versus
topic-versus-text =
    Get a ball of your colour past the other paddle: five goals win. Drops fall towards whoever broke their
    brick.
topic-coop = Co-op
topic-coop-text = Two paddles share the lives and the flock. They pass through each other.
topic-turns = Turns
topic-turns-text = Pass the controls on after each lost life or cleared level. The most points win.
topic-online = Two machines
topic-online-text = One hosts and the other joins, with the code on the host's screen. Both need the same release.
topic-volleys = Volleys
topic-volleys-text = Called birds turn gold. Your return sends them all the same way as the ball, so aim with the paddle.
topic-wall = The wall
topic-wall-text = Bricks that cross the line fill it. A full line costs a life. Hurry brings the wall on, for points.
