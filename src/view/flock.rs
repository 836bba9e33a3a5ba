//! The birds of a field: flying, tumbling, arriving and leaving.

use physics::flock::{Bird, BirdId};
use physics::geometry::{Circle, Degrees, UP, Vec2, Vector};
use rules::game::birds::{Birds, Crosses, MAX_BIRDS, Tumbler};
use rules::game::{Event, Ticks};
use rules::level::Scale;
use sfml::graphics::Color;

use super::ball::Balls;
use super::bird::Pose;
use super::fading::{Fading, wobble};
use super::plain;
use crate::ui::clock::Between;
use crate::ui::paint::{Canvas, Shade};

/// In units.
const DEPARTURE: f32 = 900.0;
const SQUASH: f32 = 0.25;
/// A knock at this many units per second squashes a bird fully.
const HARD_KNOCK: f32 = 250.0;
/// In degrees per second.
const SPIN: f32 = 900.0;
/// A tumbler's streak is this many seconds of its flight.
const STREAK_SECONDS: f32 = 0.11;

#[derive(Clone, Debug)]
pub struct FlockView {
    pub scale: Scale,
    pub crosses: Crosses,
    age: Ticks,
    /// Each with the normal and the force of the knock.
    squashes: Fading<(BirdId, Vec2, f32)>,
    departing: Fading<Bird>,
}

impl FlockView {
    pub fn new() -> Self {
        Self {
            scale: Scale::One,
            crosses: Crosses::NONE,
            age: Ticks::ZERO,
            squashes: Fading::new(0.25, 64),
            departing: Fading::new(0.9, MAX_BIRDS),
        }
    }

    pub fn follow(&mut self, events: &[Event]) {
        self.age.count_up();
        self.squashes.step();
        self.departing.step();
        for event in events {
            match *event {
                Event::BirdLeft(bird) => self.departing.add(bird),
                // Smaller birds are too many, and it would not be seen.
                _ if self.scale > Scale::One => {}
                Event::BirdHit { bird, .. } => {
                    self.squashes.add((bird.id, bird.body.velocity.direction_or(UP), 1.0));
                }
                Event::BirdKnock(knock) => {
                    self.squashes.add((
                        knock.bird,
                        knock.normal,
                        (knock.speed / HARD_KNOCK).min(1.0),
                    ));
                }
                _ => {}
            }
        }
    }

    /// A bird as it is at this moment.
    pub fn pose(&self, canvas: &Canvas, mut bird: Bird, between: Between) -> Pose {
        bird.body.centre -= bird.body.velocity * between.seconds_behind();
        let mut pose =
            Pose { scale: self.scale, hybrid: self.crosses.hybrid(bird.species), ..Pose::of(bird) };
        if canvas.is_lively() {
            pose = pose.flapping(self.age.seconds());
            if let Some((&(_, normal, force), age)) = self.squashes.find(|it| it.0 == bird.id) {
                pose.squash = (normal, SQUASH * force * wobble(age));
            }
        }
        pose
    }

    /// They watch the nearest of the `balls`. Those in any of the `calls` are called.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        birds: &Birds,
        calls: &[Circle],
        balls: &Balls,
        between: Between,
    ) {
        for bird in birds.flock.birds() {
            let is_called = calls.iter().any(|call| call.contains(bird.body.centre));
            Pose {
                sight: balls.nearest(bird.body.centre),
                is_called,
                ..self.pose(canvas, bird, between)
            }
            .draw(canvas);
        }
        birds.tumbling.iter().for_each(|tumbler| self.draw_tumbler(canvas, tumbler, between));
        // Birds over the field are larger and fainter than those that can be hit.
        for arrival in &birds.arriving {
            let height = ((arrival.spot - arrival.bird.body.centre).length() / DEPARTURE).min(1.0);
            let (nearness, tint) = (1.0 + height, Color::WHITE.faded(0.85));
            Pose { nearness, tint, ..self.pose(canvas, arrival.bird, between) }.draw(canvas);
        }
        for (&(mut bird), age) in self.departing.iter() {
            let away = (bird.body.velocity.direction_or(UP) + UP * 1.5).direction_or(UP);
            bird.body.centre += away * (DEPARTURE * age * (0.2 + age));
            let (nearness, tint) = (1.0 + age, Color::WHITE.faded(1.0 - age * age));
            Pose { nearness, tint, ..self.pose(canvas, bird, Between::LATEST) }.draw(canvas);
        }
    }

    fn draw_tumbler(&self, canvas: &mut Canvas, tumbler: &Tumbler, between: Between) {
        let mut pose = self.pose(canvas, tumbler.bird, between);
        let body = pose.bird.body;
        if canvas.is_plain() && self.scale <= Scale::Two {
            return plain::draw_ring(canvas, body.circle(), plain::THICK * self.scale.bird_size());
        }
        // Smaller birds are drawn out instead, which costs nothing.
        if canvas.is_lively() && self.scale > Scale::Two {
            pose.squash.1 = SQUASH;
        } else if canvas.is_lively() {
            let streak = [
                body.centre - body.velocity * STREAK_SECONDS * self.scale.bird_size().sqrt(),
                body.centre,
            ];
            canvas.ribbon(&streak, 1.7 * body.radius, pose.plumage().faded(0.6));
            pose.spin = Degrees(SPIN * tumbler.left.seconds());
        }
        pose.wings_folded().draw(canvas);
    }
}
