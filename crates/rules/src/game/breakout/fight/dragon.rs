//! The dragon swallows the ball, which leaves both hands free to gather every bird. It spits the
//! ball back onto the paddle with its jaws still open, and a whole volley counts many times over.

use physics::geometry::{Vec2, Vector};

use super::Trick;
use crate::game::ball::Ball;
use crate::game::breakout::Breakout;
use crate::game::breakout::boss::{Boss, GULP_TIME, Sally};
use crate::game::{Event, SeatId, Ticks};

/// After it has spat: how long the ball waits on the paddle, and how long its jaws stay open.
const PATIENCE: Ticks = Ticks::from_seconds(1.0);
const GAPING: Ticks = Ticks::from_seconds(2.6);
const WHOLE_VOLLEY_STING: u32 = 3;

pub(super) const TRICK: Trick = Trick {
    aim: |game, boss| nearest_ball(game, boss.centre()).map(|index| game.balls[index].body.centre),
    is_tracking: true,
    attack: |game, boss, _, _| {
        if let Some(index) = nearest_ball(game, boss.centre()) {
            let Ball { body, owner, .. } = game.balls.remove(index);
            (boss.quarry, boss.sally) = (owner, Some(Sally { at: body.centre, age: Ticks::ZERO }));
        }
    },
    work: spit,
};

/// The damage from one bird of this seat's.
pub(super) fn sting(game: &Breakout, seat: SeatId) -> u32 {
    let is_whole = game
        .birds
        .volleys
        .iter()
        .any(|it| it.owner == seat && game.birds.is_whole(it.birds as usize));
    if is_whole { WHOLE_VOLLEY_STING } else { 1 }
}

fn nearest_ball(game: &Breakout, mouth: Vec2) -> Option<usize> {
    let distance = |&index: &usize| (game.balls[index].body.centre - mouth).length();
    let free = (0..game.balls.len()).filter(|&index| game.balls[index].held_at.is_none());
    free.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

fn spit(game: &mut Breakout, boss: &mut Boss, events: &mut Vec<Event>) {
    if boss.sally.take_if(|sally| sally.age >= GULP_TIME).is_some() {
        let index = game.balls.len();
        game.add_ball(boss.quarry);
        if index < game.balls.len() {
            game.hold(index, boss.quarry, 0.0);
            game.balls[index].patience = PATIENCE;
        }
        game.stagger(boss, GAPING, events);
    }
}
