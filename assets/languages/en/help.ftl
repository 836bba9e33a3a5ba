## The pages

help-rules = How to play
help-further = Further on

## Under each picture: a title, and a sentence of two lines at most

topic-steer = Aim
topic-steer-text = Where the ball meets the paddle sets its angle.
topic-whistle = Whistle
topic-whistle-text = While the ball is coming, call the flock to your paddle.
topic-volleys = Volley
topic-volleys-text = Your return sends every gold bird the ball's way.
topic-breath = Breath
topic-breath-text = Whistling empties the bar. Rest, and it fills again.
topic-cages = Cages
topic-cages-text = Break one, and its bird joins your flock.
topic-finish = The finish
topic-finish-text = The last bricks are marked. Your shots home in on them.
topic-medals = Medals
topic-medals-text = Clear the level, lose no life, beat par. Any try counts.
topic-bosses = Bosses
topic-bosses-text = Each has a trick. Answer it, and the flock can sting.
topic-perching = Pong
topic-perching-text = Birds that you bowl across weigh the other paddle down.
topic-wall = The wall
topic-wall-text = Too many bricks over the line cost a life.
topic-perks = Perks
topic-perks-text = Each stage of a Migration earns one. Medals widen the choice.
topic-versus = Versus
topic-versus-text = Get a ball of your colour past the other paddle. Five goals win.
hint-clip = clip
