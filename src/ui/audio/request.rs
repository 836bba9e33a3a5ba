//! What the window asks of the sound thread.

use std::time::Instant;

use rules::level::{BossKind, World};
use storage::Percent;

use super::cue::Cue;
use super::note::Layer;

pub enum Request {
    Play { cue: Cue, pan: f32, asked: Instant },
    Volumes(Volumes),
    Activity(Activity),
    Tune(Tune),
    Swell(Swell),
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    Calm,
    Court,
    World(World),
    /// Of a Migration, over this world.
    Region(World),
    Battle(BossKind),
}

/// How much is going on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swell {
    /// The highest that the music plays.
    pub layer: Layer,
    /// How loud the flock is.
    pub wings: Percent,
}

impl Swell {
    pub const STILL: Self = Self { layer: Layer::Tune, wings: Percent(0) };
}

/// Each from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    pub effects: f32,
    pub music: f32,
}

impl Volumes {
    pub(super) const SILENT: Self = Self { effects: 0.0, music: 0.0 };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Playing,
    /// Paused or unfocused: the music fades out and stops, and cues still sound.
    Resting,
}
