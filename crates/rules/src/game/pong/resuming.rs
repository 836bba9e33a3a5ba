//! Takes up a match that comes from another machine, with the checks of a saved game.

use physics::geometry::{Bounds, ZERO};
use sfml::graphics::FloatRect;

use super::{COUNTDOWN, Phase, Pong, court};
use crate::game::sanity::{
    Impossible, MOST_POINTS, MOST_THINGS, PLACES, RADII, SPEEDS, Verdict, at_most, parts, require,
    within,
};
use crate::game::{SeatId, ball};

/// In units: how far beyond the court a ball may be.
const MARGIN: f32 = 100.0;

impl Pong {
    /// `fresh` is the same match started anew.
    pub(in crate::game) fn resumed(mut self, fresh: Self) -> Result<Self, Impossible> {
        self.birds = self.birds.resumed(fresh.birds, SeatId::BOTH.len())?;
        let mut paddles = self.paddles.iter_mut().zip(&fresh.paddles);
        paddles.try_for_each(|(paddle, fresh)| paddle.resume(fresh))?;
        require(self.bumpers == fresh.bumpers, "the bumpers are not the court's")?;
        self.check_numbers()?;
        self.check_agreement()?;
        Ok(Self { walls: fresh.walls, ..self })
    }

    fn check_numbers(&self) -> Verdict {
        at_most(MOST_THINGS, "birds", self.perchers.len())?;
        let mut counts = self.score.into_iter().chain([self.rally, self.longest_rally]);
        require(counts.all(|count| count <= MOST_POINTS), "the score is too high")?;
        let bodies = || self.perchers.iter().map(|it| it.bird.body).chain([self.ball.body]);
        within(PLACES, "a place", bodies().flat_map(|body| parts(body.centre)))?;
        within(SPEEDS, "a velocity", bodies().flat_map(|body| parts(body.velocity)))?;
        within(RADII, "a radius", bodies().map(|body| body.radius))?;
        within(-1.0..=1.0, "a perch", self.perchers.iter().map(|it| it.offset))?;
        let field = FloatRect::from_vecs(ZERO, court::FIELD).grown(MARGIN);
        let mut places =
            self.birds.in_play().map(|bird| bird.body.centre).chain([self.ball.body.centre]);
        require(places.all(|place| field.contains(place)), "a ball or bird is outside the field")
    }

    fn check_agreement(&self) -> Verdict {
        require(!self.random.is_stuck(), "`random` is all zeros")?;
        require(self.ball.body.radius == ball::RADIUS, "the ball has another size")?;
        let named = match self.phase {
            Phase::Serving { left, towards } => {
                require(left <= COUNTDOWN, "the countdown is too long")?;
                Some(towards)
            }
            Phase::Rally => None,
            Phase::Won(seat) => Some(seat),
        };
        let mut seats =
            self.perchers.iter().map(|it| it.seat).chain(named).chain([self.ball.owner]);
        require(
            seats.all(|seat| SeatId::BOTH.contains(&seat)),
            "something belongs to a seat that is not there",
        )
    }
}
