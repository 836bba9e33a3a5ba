//! What each player has of their own: a paddle, a gun, a score, and the effects that they caught.

use physics::collision::Shape;
use physics::geometry::{Bounds, Vec2, vec2};
use serde::{Deserialize, Serialize};
use sfml::graphics::FloatRect;

use super::effects::Effects;
use super::ruleset::Ruleset;
use super::score::Score;
use super::swing::Swing;
use super::tuning::GHOST_AFTER;
use crate::game::ball::Ball;
use crate::game::flight::Obstacle;
use crate::game::paddle::{self, Lane, Paddle};
use crate::game::{SeatId, Ticks};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Seat {
    pub paddle: Paddle,
    pub solidity: Solidity,
    pub gun: Gun,
    pub score: Score,
    pub effects: Effects,
    pub is_hurrying: bool,
    #[serde(default)]
    pub swing: Swing,
    /// Worked out afresh in every tick.
    #[serde(skip)]
    pub rules: Ruleset,
}

/// Whether the paddle stops things. It fades under the Ghost drop, and when it has no returns left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Solidity {
    Solid { still_for: Ticks },
    Faded,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gun {
    pub shots: Vec<Vec2>,
    pub reload: Ticks,
}

impl Seat {
    pub fn new(id: SeatId, lane: Lane, rules: Ruleset) -> Self {
        Self {
            paddle: Paddle::new(id, lane, rules.paddle_length),
            solidity: Solidity::Solid { still_for: Ticks::ZERO },
            gun: Gun::default(),
            score: Score::default(),
            effects: Effects::default(),
            is_hurrying: false,
            swing: Swing::default(),
            rules,
        }
    }

    pub fn solid_paddle(&self) -> Option<&Paddle> {
        (self.solidity != Solidity::Faded).then_some(&self.paddle)
    }

    /// Its face is level with the paddle's back, so that no ball can rattle behind the paddle.
    pub fn floor(&self) -> Option<FloatRect> {
        /// Far more than a ball travels in a tick, in units. It runs as far past each wall.
        const THICKNESS: f32 = 200.0;
        let lane = &self.paddle.lane;
        self.rules.has_floor.then(|| {
            let centre = lane.point(lane.span / 2.0, -(paddle::THICKNESS + THICKNESS) / 2.0);
            FloatRect::around(centre, vec2(lane.span + 2.0 * THICKNESS, THICKNESS))
        })
    }

    /// The floor as these `balls` meet it. One that appears does not catch a ball already in it.
    pub(super) fn floor_under(&self, balls: &[Ball]) -> Option<(Obstacle, Shape)> {
        /// A ball that the floor has pushed out is clear of it only to within rounding.
        const SLACK: f32 = 0.1;
        let is_clear = |Ball { body, .. }: &Ball| {
            self.paddle.lane.distance_to(body.centre) - body.radius + SLACK
                > -paddle::THICKNESS / 2.0
        };
        let floor = self.floor().filter(|_| balls.iter().all(is_clear))?;
        Some((Obstacle::Wall, Shape::Rect(floor)))
    }

    pub(super) fn harden(&mut self) {
        self.solidity = Solidity::Solid { still_for: Ticks::ZERO };
    }

    /// After the paddle has had its move, which began at `start`.
    pub(super) fn update_solidity(&mut self, start: f32, balls: &[Ball]) {
        let is_resting = self.rules.is_ghost && self.paddle.position == start;
        self.solidity = match self.solidity {
            // It cannot harden round a ball that is falling through it.
            Solidity::Faded if is_resting || balls.iter().any(|it| self.paddle.overlaps(it)) => {
                Solidity::Faded
            }
            Solidity::Solid { still_for } if is_resting && still_for >= GHOST_AFTER => {
                Solidity::Faded
            }
            Solidity::Solid { still_for } if is_resting => {
                Solidity::Solid { still_for: still_for + Ticks(1) }
            }
            _ => Solidity::Solid { still_for: Ticks::ZERO },
        };
    }
}
