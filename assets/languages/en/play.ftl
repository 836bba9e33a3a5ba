## After a key cap. The panel beside the field has room for one short word.

hint-move = move
hint-fire = serve, fire
hint-whistle = whistle
hint-hurry = hurry
hint-retry = retry
hint-birds = birds
hint-pause = pause
hint-editor = back to editor
hint-or-click = or click this half

## Advice

advice-serve = { $key } to serve
advice-seat-serves = { $player } serves, with { $key }
advice-passing = Take turns: the ball glows in the colour of who is next
advice-passes = Passes in a row: { $passes }
advice-passes-paid = Passes in a row: { $passes }. Flock +{ $birds }!
advice-partner-serves = Your partner serves
advice-turn = { $name } is next. { $advice }
advice-new-brick = New brick: { $brick }. { $help }
advice-at-stake = Serving replaces your saved game: level { $level } of { $pack }
advice-whistle = Hold to whistle the birds in
advice-bowl = Now bowl the ball through them!
advice-let-go = Let go, to get your breath back
advice-finish = Finish it! Shots home in on the marks
level-reloaded = Reloaded { $level }
level-unchanged = The level is unchanged

## Beside the field

hud-level = Level { $level } of { $levels }
hud-player = Player { $player }
hud-player-level = { $name }, level { $level }
hud-bricks-left = { $bricks } to go
hud-par = Par
hud-best = Best
hud-endless = endless
hud-combo = Combo { $hits }
hud-win-by-two = First to { $points }, win by two
hud-rally = Rally { $hits }
hud-match-point = Match point

## Shouted as a volley ends, the bigger the later

callout-1 = Nice!
callout-2 = Feathers fly!
callout-3 = Strike!
callout-4 = Stampede!
callout-5 = FLOCKOUT!
callout-6 = MURMURATION!

## The pause

pause-title = Paused
pause-resume = Resume
pause-start-again = Start again
pause-restart-match = Restart the match
pause-restart-level = Restart this level
pause-restart-for-life = Restart the level, for a life
pause-give-up = Give up your last life
pause-save-and-quit = Save and quit
pause-to-editor = Back to the editor

## Results

result-title = Result
result-game-over = Game over
result-cleared = Level cleared!
result-boss-beaten = Boss beaten!
result-victory = Victory!
result-over-with-score = Game over, with a high score
result-victory-with-score = Victory, and a high score!
result-no-goal = Nothing to break
result-no-goal-note = This level has no brick that the ball can break, so it sets no record.
result-time-and-par = { $time }  (par { $par })
result-all-medals = Cleared, no life lost, and under par!
result-missed-par = The par medal was { $seconds } s away
result-missed-flawless =
    The flawless medal was { $lives ->
        [one] one life
       *[other] { $lives } lives
    } away
result-missed-both =
    Missed: flawless by { $lives ->
        [one] one life
       *[other] { $lives } lives
    }, and par by { $seconds } s
bonus-speed = Speed bonus
bonus-flawless = No life lost
bonus-flock = Flock bonus
result-best-both = Your best score and time here!
result-best-score = Your best score here!
result-best-time = Your best time here!
result-place = Number { $place } in the high scores
result-next-level = Next level
result-try-again = Try this level again
result-play-again = Play again
result-retry = Retry for a medal or a record
result-you-win = You win!
result-computer-wins = The computer wins
result-winner = { $name } wins!
result-draw = A draw!
result-tally = { $one } { $first }, { $other } { $second } in all
result-rally = Longest rally
result-goals = Goals
result-rematch = Rematch
result-next-arena = Rematch in the next arena

## The collision overlay

overlay-frame = frame { $milliseconds } ms
overlay-step = { $key } steps, tick { $tick }
overlay-normal = normal { $x }, { $y }
overlay-depth = penetration { $depth }
pause-sure = End this game?
pause-sure-about = It ends for everyone.
overlay-before = before { $x }, { $y }
overlay-after = after { $x }, { $y }
overlay-next = { $key } next contact
hud-freed = +{ $birds ->
    [one] { $birds } bird
   *[other] { $birds } birds
    }
hud-tally = { $bricks ->
    [one] brick
   *[other] bricks
    } · { $birds ->
    [one] { $birds } bird
   *[other] { $birds } birds
    }
hud-volley = Volley
hud-volley-of = Volley of { $birds }
advice-birds-needed = The birds stay: only they can hold off this wall
cap-mouse = Mouse
cap-stick = Stick

## Goals

goal-clear = Clear the level
goal-cages = Free every cage
goal-returns = Few returns
goal-hold = Hold off the wall
briefing-cages = Free every cage. The other bricks may stay
briefing-returns =
    { $returns ->
        [one] Clear it in { $returns } return, or lose a life
       *[other] Clear it in { $returns } returns, or lose a life
    }
briefing-hold = Hold off the wall for { $seconds } s. The birds must stay
hud-returns = Returns left
hud-hold = Hold out for
hud-caged = Still caged
hud-none-past = none past
advice-no-returns = No returns left: this is the last flight
result-freed = All set free!
result-held = Wall held off!
result-missed-line = Bricks let past: { $bricks }. Lives lost: { $lives }
