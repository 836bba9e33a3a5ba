//! What a caller decides: how the birds behave, and what is around them.

use serde::{Deserialize, Serialize};

use super::chart::Chart;
use crate::collision::Shape;
use crate::geometry::{Circle, Vec2};

/// How two birds answer a collision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bounce {
    /// Mass goes with area; momentum and energy are kept.
    Elastic,
    /// They trade velocities.
    Swap,
}

/// The strength of each flocking urge, from 0 to 3.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weights {
    /// Keep clear of close neighbours.
    pub separation: f32,
    /// Fly the way that the neighbours fly.
    pub alignment: f32,
    /// Make for the middle of the neighbours.
    pub cohesion: f32,
}

impl Default for Weights {
    fn default() -> Self {
        Self { separation: 1.0, alignment: 1.0, cohesion: 1.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    /// Without it, birds fly straight until they hit something.
    pub flocking: Option<Weights>,
    pub bounce: Bounce,
}

impl Default for Rules {
    fn default() -> Self {
        Self { flocking: Some(Weights::default()), bounce: Bounce::Elastic }
    }
}

/// A lure or a fright. It works with or without flocking.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Influence {
    pub area: Circle,
    /// Towards the centre, or away if negative, in units per second squared. Fades to the rim.
    pub pull: f32,
    /// It urges no bird past this, in units per second.
    pub top_speed: f32,
}

/// What is around the flock during one step.
#[derive(Clone, Copy, Debug, Default)]
pub struct Surroundings<'a> {
    pub obstacles: &'a [Shape],
    pub influences: &'a [Influence],
    /// The velocity that a flocking bird wants at each place. Without one, it goes by its whim.
    pub current: Option<&'a Chart<Vec2>>,
}
