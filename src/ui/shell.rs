//! What every screen shares: the player's files, sound, controls and notices.

use std::time::Duration;

use anyhow::Result;
use language::{self, Tag};
use physics::geometry::Vec2;
use sfml::graphics::FloatRect;
use storage::{self, Button, Control, Settings, Store, Style};

use super::audio::{Audio, Cue};
use super::controls::{Controls, Hardware, Rumble, cap_of_button};
use super::curtain::Curtain;
use super::notices::Notices;
use super::paint::{Contrast, Look, Motion};
use crate::driver::Harness;
use crate::net::Room;

pub struct Shell {
    pub store: Store,
    pub audio: Audio,
    pub controls: Controls,
    pub notices: Notices,
    pub curtain: Curtain,
    /// The work of the last frame, without its wait.
    pub frame_time: Duration,
    /// A place on the canvas that the pointer should be moved to.
    pub pointer_goal: Option<Vec2>,
    /// A field on the canvas, for which the letters on the screen should come up.
    pub field_to_spell: Option<FloatRect>,
    /// Set when a window in the background should call the player back.
    pub wants_attention: bool,
    /// The line to another machine, for as long as the lobby is open.
    pub room: Option<Room>,
    /// Set when the program should stop.
    pub ending: Option<Result<()>>,
    pub harness: Harness,
    /// Overrides the setting, until that is changed.
    pub forced_style: Option<Style>,
    /// Overrides the setting in the same way.
    pub forced_language: Option<Tag>,
}

impl Shell {
    pub fn new(store: Store, audio: Audio, harness: Harness) -> Self {
        Self {
            store,
            audio,
            controls: Controls::new(),
            notices: Notices::default(),
            curtain: Curtain::default(),
            frame_time: Duration::ZERO,
            pointer_goal: None,
            field_to_spell: None,
            wants_attention: false,
            room: None,
            ending: None,
            harness,
            forced_style: None,
            forced_language: None,
        }
    }

    pub fn settings(&self) -> &Settings {
        self.store.settings()
    }

    pub fn look(&self) -> Look {
        let settings = self.settings();
        Look {
            style: self.forced_style.unwrap_or(settings.style),
            motion: if settings.reduced_motion { Motion::Reduced } else { Motion::Full },
            contrast: if settings.high_contrast { Contrast::High } else { Contrast::Normal },
            text_size: settings.text_size,
        }
    }

    /// `None` follows the system.
    pub fn language(&self) -> Option<&Tag> {
        self.forced_language.as_ref().or(self.settings().language.as_ref())
    }

    /// Has all text from now on be in that `language`, read afresh from its files.
    pub fn load_language(&mut self) {
        let languages = storage::languages();
        for fault in language::speak(&languages, &languages.best(self.language())) {
            self.notices.warn(fault);
        }
    }

    /// The name of the first key for `control`.
    pub fn key_for(&self, control: Control) -> String {
        self.settings()
            .keys
            .keys(control)
            .next()
            .map(|key| self.controls.labels.name(key))
            .unwrap_or_default()
    }

    /// What to press for `control` on the device in use; or its key, if it has no button there.
    pub fn cap_for(&self, control: Control) -> String {
        let is_at_hand = |button: &Button| match self.controls.in_use {
            Hardware::Keys => false,
            Hardware::Mouse => button.is_of_mouse(),
            Hardware::Pad => !button.is_of_mouse(),
        };
        let button = self.settings().keys.buttons.working(control).find(is_at_hand);
        button.map_or_else(|| self.key_for(control), cap_of_button)
    }

    /// A sound from the middle.
    pub fn sound(&mut self, cue: Cue) {
        self.audio.play(cue, 0.0);
    }

    /// Shakes the players' gamepads, unless that is turned off.
    pub fn rumble(&mut self, rumble: Rumble) {
        if self.settings().rumble && self.controls.rumble < Some(rumble) {
            self.controls.rumble = Some(rumble);
        }
    }

    /// Another screen or level takes over.
    pub fn change_scene(&mut self) {
        self.curtain.lower();
        self.controls.change_screen();
    }

    /// Passes on what a tick gave. The program ends if that is an error.
    pub fn check<T: Default>(&mut self, outcome: Result<T>) -> T {
        outcome.map_err(|error| self.ending = Some(Err(error))).unwrap_or_default()
    }
}
