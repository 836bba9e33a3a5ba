//! Everything solid in a game at one moment, whichever game it is.

use physics::flock::Bird;
use physics::geometry::{Circle, Vec2};
use sfml::graphics::FloatRect;

use super::ball::Ball;
use super::migration::Offer;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// The inside of the walls, from (0, 0).
    pub field: Vec2,
    pub balls: Vec<Ball>,
    /// Those that fly with the flock, and then the last `tumbling`.
    pub birds: Vec<Bird>,
    pub tumbling: usize,
    /// By seat.
    pub paddles: Vec<FloatRect>,
    /// For each paddle, the name of its edge of the field.
    pub edges: Vec<&'static str>,
    /// For each paddle, from 0 to 1.
    pub breaths: Vec<f32>,
    /// Those that stand still, and those that move.
    pub bricks: Vec<FloatRect>,
    pub movers: Vec<FloatRect>,
    pub bumpers: Vec<Circle>,
    /// If the `bricks` are coming down.
    pub wall: Option<WallScene>,
    /// Of a boss.
    pub hide: Vec<Circle>,
    pub weak_points: Vec<Circle>,
    /// What there is to choose from, while a choice is open.
    pub offers: Vec<Offer>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WallScene {
    pub line: f32,
    /// From 0 to 1.
    pub gauge: f32,
    /// For each column, the y of its lowest brick's lower edge.
    pub front: Vec<Option<f32>>,
    /// The rows that are in the field, in the symbols of level files, and the y of the first.
    pub rows: Vec<String>,
    pub top: f32,
    pub row_height: f32,
}

impl Scene {
    /// The bumpers, and the parts of a boss.
    pub fn rounds(&self) -> impl Iterator<Item = Circle> {
        self.bumpers.iter().chain(&self.hide).chain(&self.weak_points).copied()
    }
}
