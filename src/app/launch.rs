//! What the window opens on.

use crate::game::aviary;
use crate::play::{BreakoutStart, PongStart};
use crate::storage::Project;

pub enum Launch {
    Menu,
    Pong(PongStart),
    Breakout(BreakoutStart),
    Aviary(aviary::Setup),
    Editor(Option<Project>),
}
