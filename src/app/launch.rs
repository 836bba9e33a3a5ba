//! What the window opens on.

use crate::game::aviary;
use crate::game::run::Run;
use crate::play::{BreakoutStart, MigrationStart, PongStart};
use crate::random::Seed;
use crate::storage::Project;

pub enum Launch {
    Menu,
    Pong(PongStart),
    Breakout(BreakoutStart),
    Continue(Box<Run>),
    Migration(MigrationStart, Resuming),
    Aviary(aviary::Setup),
    Editor(Option<Project>),
}

/// Whether a saved Migration goes on instead, if it is one such as was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resuming {
    Any,
    OfSeed(Seed),
    Never,
}
