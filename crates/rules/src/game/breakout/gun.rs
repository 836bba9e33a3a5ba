//! The guns and their shots.

use physics::collision::deepest;
use physics::geometry::{Circle, ZERO};
use sfml::graphics::FloatRect;

use super::bricks;
use super::damage::Blow;
use super::seat::Seat;
use super::state::Breakout;
use super::tuning::{SHOT_RADIUS, SHOT_SPEED};
use crate::game::flight::Obstacle;
use crate::game::{Cause, Event, Input, Means, SeatId, TICK_SECONDS, paddle};
use crate::level::layout::FIELD;

impl Breakout {
    pub(super) fn work_guns(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        // Or a player with no ball could put off the loss for as long as the gun lasts.
        let has_ball = !self.balls.is_empty();
        for (seat, input) in self.seat_ids().zip(inputs) {
            let Seat { paddle, gun, rules, .. } = &mut self.seats[seat.0];
            let is_loaded = gun.reload.count_down();
            if let Some(reload) = rules.gun.filter(|_| input.fire && is_loaded && has_ball) {
                let at = paddle.lane.point(paddle.position, paddle::THICKNESS / 2.0);
                gun.shots.push(at);
                gun.reload = reload;
                events.push(Event::ShotFired { at });
            }
            self.move_shots(seat, events);
        }
    }

    fn move_shots(&mut self, seat: SeatId, events: &mut Vec<Event>) {
        // A tick's travel is far less than a brick's height, so one test is enough.
        let travel = self.seat(seat).paddle.lane.facing * (SHOT_SPEED * TICK_SECONDS);
        for shot in std::mem::take(&mut self.seats[seat.0].gun.shots) {
            let shot = Circle::new(shot + travel, SHOT_RADIUS);
            let near = self.bricks.near(shot).map(bricks::obstacle).chain(self.rounds());
            match deepest(shot, near).map(|contact| contact.what) {
                Some(Obstacle::Brick(cell)) => {
                    self.dent(cell, Blow::Ordinary(Means::Shot), Cause::Player(seat), events);
                }
                Some(Obstacle::WeakPoint) => self.hurt_boss(seat, Means::Shot, shot.centre, events),
                None if FloatRect::from_vecs(ZERO, FIELD).contains(shot.centre) => {
                    self.seats[seat.0].gun.shots.push(shot.centre);
                }
                _ => {}
            }
        }
    }
}
