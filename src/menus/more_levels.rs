//! More levels: the pack picker, leading to a pack's levels.

use std::time::Duration;

use language::tr;

use super::import::{Import, Outcome};
use super::levels::{LevelPicker, Party};
use crate::pages::packs::{Packs, Pick, Purpose};
use crate::ui::controls::Signal;
use crate::ui::paint::Canvas;
use crate::ui::screen::{Keyboard, Screen, Transition, WindowNeeds};
use crate::ui::shell::Shell;

pub struct MoreLevels {
    packs: Packs,
    party: Party,
    /// It covers the picker.
    import: Option<Import>,
}

impl MoreLevels {
    pub fn new(party: Party, shell: &Shell) -> Self {
        Self { packs: Packs::new(Purpose::Playing, shell), party, import: None }
    }

    fn title(&self) -> String {
        if self.import.is_some() { tr!("import-title") } else { tr!("packs-title") }
    }
}

impl Screen for MoreLevels {
    fn window_needs(&self, _shell: &Shell) -> WindowNeeds {
        WindowNeeds { keyboard: Keyboard::Typing, ..WindowNeeds::menu(self.title()) }
    }

    fn handle(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        if let Some(import) = &mut self.import {
            let Some(outcome) = import.respond(signal, shell) else { return Transition::Stay };
            if let Outcome::Imported(path) = outcome {
                self.packs.welcome(&path, shell);
            }
            self.import = None;
            return Transition::Stay;
        }
        match self.packs.respond(signal, shell) {
            Some(Pick::Pack(pack)) => {
                Transition::open(LevelPicker::new(pack.into(), self.party, shell))
            }
            Some(Pick::Level(pack, index)) => self.party.play(pack.into(), index, shell),
            Some(Pick::Import) => {
                self.import = Some(Import::new(shell));
                Transition::Stay
            }
            Some(Pick::Nothing) => Transition::Back,
            Some(Pick::Salvage(_)) | None => Transition::Stay,
        }
    }

    fn update(&mut self, elapsed: Duration, shell: &mut Shell) -> Transition {
        self.packs.watch_folder(elapsed, shell);
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        match &self.import {
            Some(import) => import.draw_titled(canvas, shell, &self.title()),
            None => self.packs.draw_titled(canvas, shell, &self.title()),
        }
    }
}
