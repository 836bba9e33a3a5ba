//! Balls: drawn last and brightest, with a trail, and squashed by a bounce.

use std::collections::VecDeque;

use physics::geometry::{Circle, Vec2, Vector};
use rules::game::ball::{Ball, BallId, RADIUS};
use rules::game::{Event, TICK_SECONDS};
use sfml::graphics::Color;

use super::fading::wobble;
use super::plain;
use crate::ui::clock::Between;
use crate::ui::paint::{Art, Canvas, Motion, Shade, Sprite};

const TRAIL_TICKS: usize = 16;
/// A ball that moved further than this in a tick was put there, in units.
const LONGEST_STEP: f32 = 40.0;
/// Its width, in units.
const HALO: f32 = 5.0 * RADIUS;
/// An arrowhead's tip lies this far from its ball's centre, clear of the halo. In units.
const ARROW_REACH: f32 = 4.0 * RADIUS;
const ARROW_WING: f32 = 1.5 * RADIUS;
const ARROW_STROKE: f32 = 4.0;
const SQUASH: f32 = 0.22;
const SQUASH_SECONDS: f32 = 0.16;

#[derive(Clone, Debug, Default)]
pub struct Balls(Vec<Glide>);

#[derive(Clone, Debug)]
struct Glide {
    id: BallId,
    /// Its centre at each recent tick, oldest first. Never empty.
    path: VecDeque<Vec2>,
    /// The normal of its last bounce, and the age of the squash.
    squash: Option<(Vec2, f32)>,
}

impl Balls {
    pub fn follow(&mut self, balls: &[Ball], events: &[Event]) {
        self.0.retain(|flight| balls.iter().any(|ball| ball.id == flight.id));
        for ball in balls {
            match self.0.iter_mut().find(|flight| flight.id == ball.id) {
                Some(flight) => flight.follow(ball, events),
                None => self.0.push(Glide {
                    id: ball.id,
                    path: [ball.body.centre].into(),
                    squash: None,
                }),
            }
        }
    }

    /// The ball nearest to `point`.
    pub fn nearest(&self, point: Vec2) -> Option<Vec2> {
        let centres = self.0.iter().map(|flight| flight.centre(Between::LATEST));
        centres.min_by(|a, b| (*a - point).length_sq().total_cmp(&(*b - point).length_sq()))
    }

    /// A disc under each ball, which sets it off from its surroundings.
    pub fn draw_halos(
        &self,
        canvas: &mut Canvas,
        between: Between,
        colour: impl Fn(BallId) -> Color,
    ) {
        for flight in &self.0 {
            let disc = Sprite::new(Art::DISC, flight.centre(between)).sized(HALO / Art::DISC_WIDTH);
            canvas.sprite(disc.tinted(colour(flight.id).faded(0.75)));
        }
    }

    /// `aura` colours the glow and the trail. The ball itself is always white.
    pub fn draw(&self, canvas: &mut Canvas, between: Between, aura: impl Fn(BallId) -> Color) {
        for flight in &self.0 {
            let (centre, aura) = (flight.centre(between), aura(flight.id));
            if canvas.is_plain() {
                plain::draw_disc(canvas, Circle::new(centre, RADIUS));
                continue;
            }
            let mut ball = Sprite::new(Art("piece", "ball"), centre);
            if canvas.look.motion == Motion::Full {
                let mut path = Vec::from(flight.path.clone());
                path.pop();
                path.push(centre);
                canvas.ribbon(&path, RADIUS * 1.7, aura.faded(0.6));
                if let Some((normal, age)) = flight.squash {
                    ball = ball.squashed(normal, SQUASH * wobble(age));
                }
            }
            canvas.sprite(Sprite::new(Art::GLOW, centre).scaled(0.8).shining(aura.faded(0.8)));
            canvas.sprite(ball);
        }
    }

    /// Tells rivals' balls apart without colour: each points the way that its owner is `facing`.
    pub fn draw_arrowheads(
        &self,
        canvas: &mut Canvas,
        between: Between,
        facing: impl Fn(BallId) -> Vec2,
    ) {
        for flight in &self.0 {
            let ahead = facing(flight.id);
            let tip = flight.centre(between) + ahead * ARROW_REACH;
            for side in [ahead.perpendicular(), -ahead.perpendicular()] {
                canvas.line(tip, tip + (side - ahead) * ARROW_WING, ARROW_STROKE, Color::WHITE);
            }
        }
    }
}

impl Glide {
    fn follow(&mut self, ball: &Ball, events: &[Event]) {
        let centre = ball.body.centre;
        let kept = match (centre - self.centre(Between::LATEST)).length() {
            step if step > LONGEST_STEP => 0,
            _ if ball.held_at.is_some() => 1,
            _ => TRAIL_TICKS,
        };
        self.path.drain(..self.path.len().saturating_sub(kept));
        self.path.push_back(centre);

        let bounce = events.iter().find_map(|event| match event {
            Event::Contact { ball, manifold, .. } if ball.grown(RADIUS).contains(centre) => {
                Some((manifold.normal, 0.0))
            }
            _ => None,
        });
        let older = self.squash.map(|(normal, age)| (normal, age + TICK_SECONDS / SQUASH_SECONDS));
        self.squash = bounce.or(older).filter(|&(_, age)| age < 1.0);
    }

    fn centre(&self, between: Between) -> Vec2 {
        let last = self.path.len() - 1;
        self.path[last.saturating_sub(1)].lerp(self.path[last], between.0)
    }
}
