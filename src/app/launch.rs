//! What the window opens on.

use physics::random::Seed;
use rules::game::aviary;
use rules::game::run::Run;
use storage::Project;

use crate::net::{Fixture, HostOptions, Invitation};
use crate::play::{BreakoutStart, MigrationStart, PongStart, VersusStart};

pub enum Launch {
    Menu,
    Pong(PongStart),
    Breakout(BreakoutStart),
    Continue(Box<Run>),
    Migration(MigrationStart, Resuming),
    Versus(VersusStart),
    Aviary(aviary::Setup),
    Host(Fixture, HostOptions),
    Join(Option<Invitation>),
    Editor(Option<Project>),
}

/// Whether a saved Migration goes on instead, if it is one such as was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resuming {
    Any,
    OfSeed(Seed),
    Never,
}
