//! The finish belongs to the player. The last few bricks are marked, the paddle gets a gun, and its
//! shots and the bowled birds home in on them.

use physics::geometry::{Bounds, Circle, Vec2, Vector};
use sfml::graphics::FloatRect;

use super::boss::Boss;
use super::bricks::Bricks;
use super::ruleset::Ruleset;
use super::state::Breakout;
use super::tuning::SHOT_SPEED;
use crate::game::{Event, TICK_SECONDS, Ticks};
use crate::level::Goal;

/// More bricks than this are never few.
const MOST_MARKED: usize = 60;
/// How fast a bowled bird turns, in radians per second.
const HOMING: f32 = 7.0;
/// Before the finish there are many bricks to look through, so a homing bird looks only this often.
const GLANCE_PERIOD: Ticks = Ticks::from_seconds(0.1);
/// How fast a shot drifts sideways, in units per second.
const SHOT_DRIFT: f32 = 0.6 * SHOT_SPEED;
/// A shot that would pass within this many units of a brick will drift into it.
const SHOT_REACH: f32 = 30.0;
/// A blow is near when it would fall within this many seconds.
const SUSPENSE: f32 = 0.16;

impl Breakout {
    pub(super) fn work_finish(&mut self, events: &mut Vec<Event>) {
        let left = self.bricks.required();
        let are_few = |left: usize, gone: usize| {
            left <= MOST_MARKED * self.bricks.scale.area()
                && left as f32 <= self.base_rules.finish_share * (left as f32 + gone as f32)
        };
        let (cages, is_rescue) = (self.bricks.cages(), self.goal == Goal::Cages);
        let is_near_end = are_few(left, self.tally.destroyed as usize)
            || (is_rescue && are_few(cages, self.bricks.cages_laid.saturating_sub(cages)));
        if !self.is_finishing
            && self.boss.is_none()
            && self.wall.is_none()
            && left > 0
            && is_near_end
        {
            self.is_finishing = true;
            events.push(Event::FinishBegan);
        }
        let glance = HOMING * GLANCE_PERIOD.seconds();
        if self.is_finishing {
            let way = if is_rescue { way_to_cage } else { way_to_nearest };
            self.steer_birds(HOMING * TICK_SECONDS, |_| true, way);
            self.steer_shots(way);
        } else if self.tick.is_multiple_of(GLANCE_PERIOD) {
            self.steer_birds(glance, |rules| rules.is_homing, way_to_nearest);
            if let Some(boss) = self.boss.as_ref().filter(|it| it.is_open()).map(Boss::centre) {
                self.steer_birds(glance, |rules| rules.is_mobbing, |_, from| Some(boss - from));
            }
        }
    }

    /// Whether something is about to strike the blow that would end the level.
    pub fn is_last_blow_near(&self) -> bool {
        let targets: Vec<FloatRect> = match &self.boss {
            Some(boss) if boss.health <= self.base_rules.ball_damage => {
                boss.weak_points().map(Circle::bounds).collect()
            }
            None if self.goal == Goal::Cages && self.bricks.cages() == 1 => {
                self.bricks.cage_areas().collect()
            }
            None if self.bricks.required() == 1 => {
                let is_last = self.bricks.iter().all(|(_, brick)| brick.hits_left() == 1);
                self.bricks.required_areas().filter(|_| is_last).collect()
            }
            _ => return false,
        };
        let bodies = (self.balls.iter().map(|it| it.body))
            .chain(self.birds.tumbling.iter().map(|it| it.bird.body));
        let shots = self.seats.iter().flat_map(|seat| {
            seat.gun
                .shots
                .iter()
                .map(|&shot| (shot, seat.paddle.lane.facing * SHOT_SPEED, SHOT_REACH))
        });
        bodies.map(|it| (it.centre, it.velocity, it.radius)).chain(shots).any(
            |(from, velocity, radius)| {
                let ahead =
                    [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| from + velocity * (SUSPENSE * share));
                targets
                    .iter()
                    .any(|target| ahead.iter().any(|&place| target.grown(radius).contains(place)))
            },
        )
    }

    /// Turns by up to this many radians each bowled bird whose seat's rules say that it `homes`.
    fn steer_birds(
        &mut self,
        turn: f32,
        homes: fn(&Ruleset) -> bool,
        way_from: impl Fn(&Bricks, Vec2) -> Option<Vec2>,
    ) {
        let tumblers =
            self.birds.tumbling.iter_mut().filter(|it| homes(&self.seats[it.owner.0].rules));
        for body in tumblers.map(|tumbler| &mut tumbler.bird.body) {
            let Some(way) = way_from(&self.bricks, body.centre) else { return };
            let (speed, heading) = (body.velocity.length(), body.velocity.direction_or(way));
            let turned = heading + way.direction_or(heading) * turn;
            body.velocity = turned.direction_or(heading) * speed;
        }
    }

    fn steer_shots(&mut self, way_from: fn(&Bricks, Vec2) -> Option<Vec2>) {
        for shot in self.seats.iter_mut().flat_map(|seat| &mut seat.gun.shots) {
            let most = SHOT_DRIFT * TICK_SECONDS;
            shot.x += way_from(&self.bricks, *shot).map_or(0.0, |way| way.x.clamp(-most, most));
        }
    }
}

fn way_to_nearest(bricks: &Bricks, from: Vec2) -> Option<Vec2> {
    Some(bricks.nearest_required(from)?.centre() - from)
}

fn way_to_cage(bricks: &Bricks, from: Vec2) -> Option<Vec2> {
    let ways = bricks.cage_areas().map(|area| area.centre() - from);
    ways.min_by(|a, b| a.length_sq().total_cmp(&b.length_sq()))
}
