//! The simplest form of the flock in the window: a click starts afresh.

use language::tr;
use rules::game::aviary::{Aviary, Command, Setup};
use rules::game::{Event, Game, Input};

use super::mode::{GameMode, Role};
use crate::ui::clock::Between;
use crate::ui::controls::{Nav, Signal};
use crate::ui::paint::{Camera, Canvas};
use crate::ui::shell::Shell;
use crate::view::Decor;
use crate::view::aviary::{draw_sketch, sketch_camera};

pub struct SketchMode {
    game: Aviary,
    decor: Decor,
}

impl SketchMode {
    pub fn new(shell: &mut Shell) -> Self {
        Self {
            game: Aviary::new(Setup::Sketch, shell.driver.next_seed()),
            decor: Decor::new(&[], []),
        }
    }
}

impl GameMode for SketchMode {
    type Game = Aviary;

    fn title() -> String {
        tr!("aviary-sketch")
    }

    fn role(&self) -> Role {
        Role::Visitor
    }

    fn game(&self) -> &Aviary {
        &self.game
    }

    fn game_mut(&mut self) -> &mut Aviary {
        &mut self.game
    }

    fn inputs(&mut self, _shell: &mut Shell) -> Vec<Input> {
        Vec::new()
    }

    fn present(&mut self, events: &[Event], _shell: &mut Shell) {
        self.decor.follow(&[], [], events);
    }

    fn handle(&mut self, signal: &Signal, shell: &mut Shell) {
        if matches!(signal, Signal::Click(_)) || signal.nav() == Some(Nav::Choose) {
            self.restart(shell);
        }
    }

    fn restart(&mut self, _shell: &mut Shell) {
        self.game.obey(Command::Restock(self.game.flock().len()));
    }

    fn camera(&self) -> Camera {
        sketch_camera(&self.game)
    }

    fn draw(&self, canvas: &mut Canvas, _shell: &Shell, between: Between) {
        draw_sketch(canvas, &self.game, &self.decor, between);
    }
}
