//! The plain original in the window: a click starts afresh.

use super::mode::{GameMode, Role};
use crate::game::aviary::{Aviary, AviaryInput, Command, Setup};
use crate::game::{Event, Scene};
use crate::ui::clock::Between;
use crate::ui::controls::{Nav, Signal};
use crate::ui::paint::{Camera, Canvas};
use crate::ui::shell::Shell;
use crate::view::Decor;
use crate::view::aviary::{draw_sketch, sketch_camera};

pub struct SketchMode {
    game: Aviary,
    decor: Decor,
    command: Option<Command>,
}

impl SketchMode {
    pub fn new(shell: &mut Shell) -> Self {
        Self {
            game: Aviary::new(Setup::Sketch, shell.next_seed()),
            decor: Decor::new(&[], &[]),
            command: None,
        }
    }
}

impl GameMode for SketchMode {
    const TITLE: &'static str = "Sketch (click to start afresh)";

    fn role(&self) -> Role {
        Role::Visitor
    }

    fn step(&mut self, _shell: &mut Shell) -> Vec<Event> {
        let events = self.game.step(AviaryInput { hand: None, command: self.command.take() });
        self.decor.follow(&[], &[], &events);
        events
    }

    fn handle(&mut self, signal: &Signal, shell: &mut Shell) {
        if matches!(signal, Signal::Click(_)) || signal.nav() == Some(Nav::Choose) {
            self.restart(shell);
        }
    }

    fn restart(&mut self, _shell: &mut Shell) {
        self.command = Some(Command::Restock(self.game.flock.len()));
    }

    fn scene(&self) -> Scene {
        self.game.scene()
    }

    fn camera(&self) -> Camera {
        sketch_camera(&self.game)
    }

    fn draw(&self, canvas: &mut Canvas, _shell: &Shell, between: Between) {
        draw_sketch(canvas, &self.game, &self.decor, between);
    }
}
