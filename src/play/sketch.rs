//! The simplest form of the flock in the window: a click starts afresh.

use rules::game::{Command, Event};

use super::aviary::game;
use super::live::LiveGame;
use super::mode::{Mode, Staging};
use crate::ui::clock::Between;
use crate::ui::controls::{Nav, Signal};
use crate::ui::paint::Canvas;
use crate::ui::shell::Shell;
use crate::view::Decor;
use crate::view::aviary::{draw_sketch, sketch_camera};

pub struct SketchMode(Decor);

impl SketchMode {
    pub fn new() -> Self {
        Self(Decor::new(&[], []))
    }
}

impl Mode for SketchMode {
    fn staging(&self, live: &LiveGame, _shell: &Shell) -> Staging {
        Staging::through(sketch_camera(game(live)))
    }

    fn handle(&mut self, signal: &Signal, _live: &LiveGame, _shell: &mut Shell) -> Option<Command> {
        (matches!(signal, Signal::Click(_)) || signal.nav() == Some(Nav::Choose))
            .then_some(Command::Restart)
    }

    fn follow(&mut self, _live: &LiveGame, events: &[Event], _shell: &mut Shell) {
        self.0.follow(&[], [], events);
    }

    fn draw(&self, canvas: &mut Canvas, live: &LiveGame, _shell: &Shell, between: Between) {
        draw_sketch(canvas, game(live), &self.0, super::aviary::moment(live, between));
    }
}
