//! The flock's phase of a step: whistles, flight, and what bowling earns.

use physics::collision::Shape;
use physics::geometry::{Circle, Vector};

use super::bricks;
use super::seat::Seat;
use super::state::{Breakout, Phase};
use super::tuning::WIDEST_STAMPEDE;
use crate::game::birds::Habitat;
use crate::game::flight::Obstacle;
use crate::game::{Event, Input, SeatId};
use crate::level::Scale;

impl Breakout {
    pub(super) fn start_birds(&mut self) {
        self.birds.start_among(&self.outline(), &mut self.random);
    }

    /// There is no holding off a wall without them.
    pub(super) fn heed_birds_button(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        if self.wall.is_none() {
            return self.birds.heed_button(inputs, &mut self.random, events);
        }
        events.extend(self.birds.is_pressed_by(inputs).then_some(Event::BirdsNeeded));
        self.birds.is_button_held = inputs.iter().any(|input| input.birds);
    }

    pub(super) fn move_birds(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        let balls = if self.phase == Phase::Playing { &self.balls[..] } else { &[] };
        for (Seat { paddle, rules, .. }, &input) in self.seats.iter_mut().zip(inputs) {
            self.birds.heed_whistle(paddle, input, balls, &rules.birds, events);
        }
        if !self.birds.are_in() {
            return;
        }
        let (outline, earlier) = (self.outline(), events.len());
        let rounds = Vec::from_iter(self.rounds());
        let habitat = Habitat {
            rules: &Vec::from_iter(self.seats.iter().map(|seat| &seat.rules.birds)),
            paddles: &Vec::from_iter(self.seats.iter().map(|seat| &seat.paddle)),
            outline: &outline,
            near: |bird| self.bricks.near(bird).map(bricks::obstacle).chain(rounds.iter().copied()),
        };
        for (index, hit) in self.birds.step(&habitat, &mut self.balls, &mut self.random, events) {
            match hit.contact.what {
                Obstacle::Brick(cell) => self.bird_hits_brick(index, cell, &hit, events),
                Obstacle::WeakPoint | Obstacle::Hide => self.bird_hits_boss(index, &hit, events),
                _ => {}
            }
        }
        self.reward_bowling(&events[earlier..]);
    }

    /// This many birds join the flock, of the kinds that it has.
    pub(super) fn recruit(&mut self, count: u32) {
        for _ in 0..count {
            self.birds.recruit(self.birds.roster.draw(&mut self.random), None, &mut self.random);
        }
    }

    /// Bowls every bird in `area` away from this seat's paddle.
    pub(super) fn stampede(&mut self, seat: SeatId, area: Circle, events: &mut Vec<Event>) {
        let (Seat { paddle, rules, .. }, earlier) = (&self.seats[seat.0], events.len());
        let aim = || paddle.lane.facing.rotated(self.random.angle(WIDEST_STAMPEDE));
        self.birds.bowl_all(area, seat, aim, &rules.birds, events);
        self.reward_bowling(&events[earlier..]);
    }

    /// Each bird that was bowled builds the combo.
    fn reward_bowling(&mut self, events: &[Event]) {
        for event in events {
            if let Event::BirdHit { by, .. } = *event {
                let Seat { score, rules, .. } = &mut self.seats[by.0];
                score.extend_combo(rules);
            }
        }
    }

    fn outline(&self) -> Vec<Shape> {
        let rounds = self.rounds().map(|(_, shape)| shape);
        let is_intricate = self.wall.is_some() || self.bricks.scale > Scale::One;
        // Between two paddles, what is above the wall is as much the birds' as what is below.
        if is_intricate && !self.has_rivals() {
            self.bricks.skyline().chain(rounds).collect()
        } else {
            self.bricks.slabs().chain(rounds).collect()
        }
    }
}
