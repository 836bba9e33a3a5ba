//! What the window opens on.

use crate::game::aviary;
use crate::game::run::Run;
use crate::play::{BreakoutStart, PongStart};
use crate::storage::Project;

pub enum Launch {
    Menu,
    Pong(PongStart),
    Breakout(BreakoutStart),
    Continue(Box<Run>),
    Aviary(aviary::Setup),
    Editor(Option<Project>),
}
