//! Takes up a stored flock: checks it, and gives it what a save leaves out.

use physics::flock;

use super::Birds;
use crate::game::sanity::{
    Impossible, LONGEST_WAIT, MOST_THINGS, PLACES, RADII, SPEEDS, Verdict, at_most, check_ids,
    parts, require, within,
};

impl Birds {
    /// `fresh` are those of the same game started anew, which has so many `seats`.
    pub(in crate::game) fn resumed(
        mut self,
        fresh: Self,
        seats: usize,
    ) -> Result<Self, Impossible> {
        at_most(MOST_THINGS, "birds", self.all().count())?;
        let stored = std::mem::replace(&mut self.flock, fresh.flock);
        self.flock.take_in(&stored);
        self.check_numbers()?;
        self.check_agreement(seats)?;
        Ok(Self { fence: fresh.fence, ..self })
    }

    fn check_numbers(&self) -> Verdict {
        at_most(MOST_THINGS, "birds", self.roster.total())?;
        let mut waits = self.tumbling.iter().map(|tumbler| tumbler.left);
        require(waits.all(|left| left <= LONGEST_WAIT), "a timer has over a minute to run")?;
        let places = (self.all().map(|bird| bird.body.centre))
            .chain(self.arriving.iter().map(|arrival| arrival.spot))
            .chain(self.volleys.iter().flat_map(|volley| [volley.origin, volley.called.centre]));
        within(PLACES, "a place", places.flat_map(parts))?;
        within(SPEEDS, "a velocity", self.all().flat_map(|bird| parts(bird.body.velocity)))?;
        // The flock's broad phase relies on its birds' sizes.
        let radii = *RADII.start()..=flock::RADIUS.end * self.flock.scale().bird_size();
        within(radii, "a bird's radius", self.all().map(|bird| bird.body.radius))?;
        let volleys = self.volleys.iter();
        within(
            SPEEDS,
            "a volley",
            volleys.flat_map(|it| [it.velocity.x, it.velocity.y, it.called.radius]),
        )
    }

    fn check_agreement(&self, seats: usize) -> Verdict {
        at_most(seats, "volleys", self.volleys.len())?;
        require(self.are_in() || self.all().next().is_none(), "the birds are away and in")?;
        check_ids("bird", self.all().map(|bird| bird.id.0).collect(), self.next_id.0)?;
        let mut owners = (self.volleys.iter().map(|volley| volley.owner))
            .chain(self.tumbling.iter().map(|tumbler| tumbler.owner));
        require(owners.all(|seat| seat.0 < seats), "something belongs to a seat that is not there")
    }
}
