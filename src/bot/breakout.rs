//! The Breakout bot. It has a keyboard player's paddle, looks again only every tenth of a
//! second, and cannot see invisible bricks.

use super::reckoning::{Landing, landing, steer_to};
use super::sight::{Path, path_from};
use crate::game::ball::{self, BallId};
use crate::game::breakout::tuning::{DROP_SPEED, PADDLE_TOP};
use crate::game::breakout::{Breakout, Phase};
use crate::game::{Input, Steer, Ticks};
use crate::geometry::{Bounds, vec2};
use crate::level::{DropKind, Nature, Quirk};
use crate::random::{Random, Seed};

const GLANCE_PERIOD: Ticks = Ticks::from_seconds(0.1);
const SERVE_DELAY: Ticks = Ticks::from_seconds(0.6);
/// It picks its shot when the ball is this many seconds away.
const AIMING_SECONDS: f32 = 0.7;
/// Places on the paddle that it weighs up, out to this share of the reach on each side.
const SHOTS_WEIGHED: u8 = 25;
const WIDEST_SHOT: f32 = 0.8;
/// It picks again if the ball will land this many units from where it thought.
const REAIM_DISTANCE: f32 = 6.0;
/// Seconds to spare when it leaves the ball to fetch a drop.
const SAFETY_SECONDS: f32 = 0.25;
/// A drop can still be caught this long after it has reached the paddle.
const CATCHING_SECONDS: f32 = 0.1;
/// What makes one shot better than another, as units of path saved.
const WORTH_OF_A_BRICK: f32 = 3_000.0;
const WORTH_OF_A_PRIZE: f32 = 350.0;
const COST_OF_A_HIT: f32 = 300.0;
const WHIM: f32 = 120.0;

#[derive(Clone, Debug)]
pub struct BreakoutBot {
    /// Where it wants the paddle.
    goal: Option<f32>,
    shot: Option<Shot>,
    waited: Ticks,
    random: Random,
}

#[derive(Clone, Copy, Debug)]
struct Shot {
    ball: BallId,
    landing: f32,
    /// Where on the paddle to take the ball, from -1 to 1.
    offset: f32,
}

impl BreakoutBot {
    /// A bot made from the game's own `seed` still thinks apart from it.
    pub fn new(seed: Seed) -> Self {
        let random = Random::new(Random::new(seed).seed());
        Self { goal: None, shot: None, waited: Ticks::ZERO, random }
    }

    pub fn play(&mut self, game: &Breakout) -> Input {
        self.waited =
            if game.phase == Phase::Serving { self.waited + Ticks(1) } else { Ticks::ZERO };
        if game.tick.is_multiple_of(GLANCE_PERIOD) {
            self.goal = self.choose_goal(game);
        }
        let mut steer = self.goal.map_or(Steer::default(), |goal| steer_to(&game.paddle, goal));
        if steer == Steer::default() && game.effects.has(DropKind::Ghost) {
            // A ghost paddle must keep moving.
            steer = Steer::push(self.random.pick(&[-0.1, 0.1]));
        }
        let fire = game.phase != Phase::Serving || self.waited > SERVE_DELAY;
        Input { steer, fire, toggle_birds: false }
    }

    fn choose_goal(&mut self, game: &Breakout) -> Option<f32> {
        let next = (game.balls.iter())
            .filter_map(|ball| Some((ball.id, landing(ball.body, &game.paddle.lane)?)))
            .filter(|(_, landing)| can_reach(game, game.paddle.position, *landing, -SAFETY_SECONDS))
            .min_by(|(_, a), (_, b)| a.seconds.total_cmp(&b.seconds));
        if let Some(position) = prize(game, next.map(|(_, landing)| landing)) {
            return Some(position);
        }
        let Some((ball, landing)) = next else {
            self.shot = None;
            let lowest =
                game.balls.iter().max_by(|a, b| a.body.centre.y.total_cmp(&b.body.centre.y));
            return lowest.filter(|ball| ball.held_at.is_none()).map(|ball| ball.body.centre.x);
        };
        if landing.seconds > AIMING_SECONDS {
            return Some(landing.position);
        }
        let still_good = |shot: &Shot| {
            shot.ball == ball && (shot.landing - landing.position).abs() < REAIM_DISTANCE
        };
        let offset = match self.shot.filter(still_good) {
            Some(shot) => shot.offset,
            None => self.best_offset(game, landing.position),
        };
        self.shot = Some(Shot { ball, landing: landing.position, offset });
        Some(landing.position - offset * game.paddle.reach())
    }

    fn best_offset(&mut self, game: &Breakout, landing: f32) -> f32 {
        let paddle = &game.paddle;
        let room = paddle.length / 2.0..=paddle.lane.span - paddle.length / 2.0;
        let start = vec2(landing, PADDLE_TOP - ball::RADIUS);
        let mut best = (f32::MIN, 0.0);
        for index in 0..SHOTS_WEIGHED {
            let share =
                (f32::from(index) + self.random.within(0.0..1.0)) / f32::from(SHOTS_WEIGHED);
            let offset = WIDEST_SHOT * (2.0 * share - 1.0);
            if room.contains(&(landing - offset * paddle.reach())) {
                let path = path_from(game, start, paddle.lane.return_direction(offset));
                let worth = worth(game, &path) + self.random.spread(WHIM);
                if worth > best.0 {
                    best = (worth, offset);
                }
            }
        }
        best.1
    }
}

fn worth(game: &Breakout, path: &Path) -> f32 {
    let Some((cell, brick)) = path.target.and_then(|cell| Some((cell, game.bricks.get(cell)?)))
    else {
        return 0.0;
    };
    let is_wounded = game.bricks.wounds.iter().any(|wound| wound.cell == cell);
    let is_prize = is_wounded || brick.kind.spec().quirk == Quirk::Explodes;
    let cost = path.length + COST_OF_A_HIT * brick.hits_left() as f32;
    WORTH_OF_A_BRICK - cost + if is_prize { WORTH_OF_A_PRIZE } else { 0.0 }
}

/// Whether the paddle can get from `position` to the `landing` with this many seconds to spare.
fn can_reach(game: &Breakout, position: f32, landing: Landing, spare: f32) -> bool {
    let distance = ((landing.position - position).abs() - game.paddle.length / 2.0).max(0.0);
    distance / game.paddle.lane.top_speed + spare <= landing.seconds
}

/// Where to go for the next good drop that leaves time to get back to the `ball`.
fn prize(game: &Breakout, ball: Option<Landing>) -> Option<f32> {
    let leaves_time = |drop: &Landing| {
        ball.is_none_or(|ball| {
            let afterwards = Landing { seconds: ball.seconds - drop.seconds, ..ball };
            can_reach(game, drop.position, afterwards, SAFETY_SECONDS)
        })
    };
    (game.drops.iter())
        .filter(|drop| drop.kind.spec().nature == Nature::Good)
        .map(|drop| Landing {
            position: drop.centre.x,
            seconds: (PADDLE_TOP - drop.bounds().bottom()) / DROP_SPEED,
        })
        .filter(|drop| {
            drop.seconds < AIMING_SECONDS
                && can_reach(game, game.paddle.position, *drop, -CATCHING_SECONDS)
        })
        .filter(leaves_time)
        .min_by(|a, b| a.seconds.total_cmp(&b.seconds))
        .map(|drop| drop.position)
}

#[cfg(test)]
mod tests;
