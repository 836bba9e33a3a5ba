## The main menu

menu-continue-level = Continue level { $level }
menu-continue-coop = Continue co-op, level { $level }
menu-continue-pack = Continue { $pack }
menu-editor = Level editor
menu-set-aside = Set { $files } aside, and start afresh

## Choosing a level

levels-title = Levels
levels-world = World { $number }: { $world }
levels-locked = Clear level { $level } to open this one
levels-earlier-version = earlier version

## Pong

pong-setup = Pong set-up
pong-match = Match
pong-handicap = Handicap
pong-no-handicap = None
pong-left-ahead = Left starts with { $points }
pong-right-ahead = Right starts with { $points }
pong-bumpers = Bumpers

## Playing together

together-game = Game
together-where = Where
together-here = On this machine
together-hosted = Host for another
together-top = At the top
together-arena = Arena
together-players = Players
together-host = Host
together-versus =
    A paddle at each end, with bricks and birds between. Break through, and get a ball past the other.
together-coop = Two paddles share the lives and the flock. Take turns at the ball: from the third pass in a row, it hits harder and calls in birds.
together-turns = Each has a game of their own, and passes the controls on after a lost life or a cleared level.
together-pong = With names, a match of any length and a handicap. Records keeps the tally between you.
together-keys =
    Blue plays on { $blue_left } and { $blue_right }, or the first gamepad. Red plays on { $red_left } and
    { $red_right }, the mouse, or the second gamepad.

## Names

name-none = no name
name-of-blue = Who has the blue paddle?
name-of-red = Who has the red paddle?
name-own = What will the other player see?
name-prompt = Type your name
name-high-score = High score
name-place = Number { $place }, with { $points } points

## Records

records-anonymous = Anonymous
records-level = Level
records-none = No scores yet. A score is entered when its game ends.
records-rivals = Rivals
records-wins = Wins
records-against = Against
# These three head narrow columns.
records-won = Won
records-lost = Lost
records-rally = Rally

## The end of the campaign

ending-title = The end
ending-headline = The sky is safe again
ending-flight = Your flight
ending-lives = Lives to spare
ending-medals = Medals
ending-time = Your best times, added up
ending-credits = Credits
ending-made-by = Made by
ending-project = The Flockout project
ending-font = The font, Play
ending-built-on = Built on
ending-after = Bricks and drops after
ending-whistling = The whistling

## The main menu's tiles

menu-options = Options
menu-level = Level { $level }: { $name }
menu-against = Against the computer: { $skill }
menu-two-people = For two people
menu-two-computers = Watch the computer play
menu-together = On one machine or two
menu-aviary = Fly a hawk through the flock
ending-invitation = The flock is flying south: set off on a Migration

## The tabs of the records, and the figures of a lifetime

records-scores = Scores
records-matches = Matches
records-no-rivals = Play Pong or Versus against someone, and the tally is kept here.
records-biggest-volley = Biggest volley
records-birds-bowled = Birds bowled
records-bricks-broken = Bricks broken
records-time-played = Time in play
records-hours = { $hours } h { $minutes } min
result-against-best = Against your best
result-gap = { $seconds } s
