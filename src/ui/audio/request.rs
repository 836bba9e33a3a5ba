//! What the window asks of the sound thread.

use std::time::Instant;

use rules::level::BossKind;

use super::cue::Cue;

pub enum Request {
    Play { cue: Cue, pan: f32, asked: Instant },
    Volumes(Volumes),
    Activity(Activity),
    Tune(Tune),
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    Calm,
    Battle(BossKind),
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
