//! More levels: the pack picker, leading to a pack's levels.

use std::path::Path;
use std::time::Duration;

use language::tr;

use super::levels::{LevelPicker, Party};
use super::upkeep::{Arrival, Upkeep};
use crate::pages::file_chooser::{FileChooser, Outcome};
use crate::pages::packs::{Packs, Pick, Purpose, warn_of};
use crate::ui::controls::Signal;
use crate::ui::paint::Canvas;
use crate::ui::screen::{Keyboard, Screen, Transition, WindowNeeds};
use crate::ui::shell::Shell;

pub struct MoreLevels {
    packs: Packs,
    party: Party,
    /// It covers the picker.
    import: Option<FileChooser>,
    upkeep: Option<Upkeep>,
}

impl MoreLevels {
    pub fn new(party: Party, shell: &Shell) -> Self {
        Self { packs: Packs::new(Purpose::Playing, shell), party, import: None, upkeep: None }
    }

    fn title(&self) -> String {
        self.import.as_ref().map_or_else(|| tr!("packs-title"), |import| import.title.clone())
    }

    fn receive(&mut self, pack: &Path, arrival: Arrival, shell: &mut Shell) {
        self.upkeep = Upkeep::offer_update(pack, arrival, shell);
        if self.upkeep.is_some() {
            self.packs.show(pack, shell)
        } else {
            self.packs.welcome(pack, shell)
        }
    }
}

impl Screen for MoreLevels {
    fn window_needs(&self, _shell: &Shell) -> WindowNeeds {
        let title = if self.upkeep.is_some() { tr!("editor-question") } else { self.title() };
        WindowNeeds { keyboard: Keyboard::Typing, ..WindowNeeds::menu(title) }
    }

    fn handle(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        if let Some(upkeep) = &mut self.upkeep {
            if let Some(pack) = upkeep.respond(signal, shell) {
                self.upkeep = None;
                self.packs.show(&pack, shell);
            }
            return Transition::Stay;
        }
        if let Some(import) = &mut self.import {
            let Some(outcome) = import.respond(signal, shell) else { return Transition::Stay };
            if let Outcome::Chosen(path) = outcome {
                match shell.store.library().import(&path) {
                    Ok(place) => self.receive(&place, Arrival::Imported, shell),
                    Err(problems) => {
                        warn_of(&problems, shell);
                        return Transition::Stay;
                    }
                }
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
                self.import = Some(FileChooser::for_packs(shell));
                Transition::Stay
            }
            Some(Pick::Upkeep(pack)) => {
                self.upkeep = Some(Upkeep::of(pack, shell));
                Transition::Stay
            }
            Some(Pick::Nothing) => Transition::Back,
            Some(Pick::Salvage(_)) | None => Transition::Stay,
        }
    }

    fn update(&mut self, elapsed: Duration, shell: &mut Shell) -> Transition {
        if self.upkeep.is_none()
            && self.import.is_none()
            && let Some(arrival) = self.packs.watch_folder(elapsed, shell)
        {
            self.receive(&arrival, Arrival::Dropped, shell);
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        match &self.import {
            Some(import) => import.draw(canvas),
            None => self.packs.draw_titled(canvas, shell, &self.title()),
        }
        self.upkeep.iter().for_each(|upkeep| upkeep.draw(canvas));
    }
}
