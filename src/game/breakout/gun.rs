//! The gun and its shots.

use super::bricks;
use super::damage::Blow;
use super::state::Breakout;
use super::tuning::{PADDLE_TOP, RELOAD, SHOT_RADIUS, SHOT_SPEED};
use crate::collision::deepest;
use crate::game::flight::{self, Obstacle};
use crate::game::{Event, TICK_SECONDS};
use crate::geometry::{Circle, UP, vec2};
use crate::level::DropKind;

impl Breakout {
    pub(super) fn work_gun(&mut self, fire: bool, events: &mut Vec<Event>) {
        let is_loaded = self.gun.reload.count_down();
        if fire && is_loaded && self.effects.has(DropKind::Gun) {
            let at = vec2(self.paddle.position, PADDLE_TOP);
            self.gun.shots.push(at);
            self.gun.reload = RELOAD;
            events.push(Event::ShotFired { at });
        }
        for shot in std::mem::take(&mut self.gun.shots) {
            // A tick's travel is far less than a brick's height, so one test is enough.
            let shot = Circle::new(shot + UP * (SHOT_SPEED * TICK_SECONDS), SHOT_RADIUS);
            let near =
                self.bricks.near(shot).map(bricks::obstacle).chain(flight::bumpers(&self.bumpers));
            match deepest(shot, near).map(|contact| contact.what) {
                Some(Obstacle::Brick(cell)) => _ = self.strike(cell, Blow::Ordinary, events),
                None if shot.centre.y > 0.0 => self.gun.shots.push(shot.centre),
                _ => {}
            }
        }
    }
}
