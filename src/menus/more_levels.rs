//! More levels: the pack picker, leading to a pack's levels.

use super::levels::{Levels, Outing};
use crate::pages::packs::{Packs, Pick};
use crate::ui::controls::Signal;
use crate::ui::paint::Canvas;
use crate::ui::screen::{Screen, Transition, WindowNeeds};
use crate::ui::shell::Shell;

const TITLE: &str = "More levels";

pub struct MoreLevels(Packs, Outing);

impl MoreLevels {
    pub fn new(outing: Outing, shell: &Shell) -> Self {
        Self(Packs::new(shell), outing)
    }
}

impl Screen for MoreLevels {
    fn window_needs(&self, _shell: &Shell) -> WindowNeeds {
        WindowNeeds::menu(TITLE)
    }

    fn handle(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        match self.0.respond(signal, shell) {
            Some(Pick::Pack(pack)) => Transition::open(Levels::new(pack.into(), self.1, shell)),
            Some(Pick::Nothing) => Transition::Back,
            None => Transition::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        self.0.draw_titled(canvas, shell, TITLE);
    }
}
