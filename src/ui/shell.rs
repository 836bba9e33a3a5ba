//! What every screen shares: the player's files, sound, controls and notices.

use std::time::Duration;

use anyhow::Result;

use super::audio::{Audio, Cue};
use super::controls::{Controls, key_name};
use super::curtain::Curtain;
use super::notices::Notices;
use super::paint::{Contrast, Look, Motion};
use crate::game::{Event, Scene, Ticks};
use crate::geometry::Vec2;
use crate::headless::Run;
use crate::random::{Random, Seed};
use crate::storage::{Control, Settings, Store};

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
    /// Set when the program should stop.
    pub ending: Option<Result<()>>,
    run: Run,
    played: Ticks,
}

impl Shell {
    pub fn new(store: Store, audio: Audio, run: Run) -> Self {
        Self {
            store,
            audio,
            controls: Controls::new(),
            notices: Notices::default(),
            curtain: Curtain::default(),
            frame_time: Duration::ZERO,
            pointer_goal: None,
            ending: None,
            run,
            played: Ticks::ZERO,
        }
    }

    pub fn settings(&self) -> &Settings {
        self.store.settings()
    }

    pub fn look(&self) -> Look {
        let settings = self.settings();
        Look {
            motion: if settings.reduced_motion { Motion::Reduced } else { Motion::Full },
            contrast: if settings.high_contrast { Contrast::High } else { Contrast::Normal },
        }
    }

    /// The name of the first key for `control`.
    pub fn key_for(&self, control: Control) -> String {
        self.settings().keys.keys(control).next().map(key_name).unwrap_or_default()
    }

    /// A sound from the middle.
    pub fn sound(&mut self, cue: Cue) {
        self.audio.play(cue, 0.0);
    }

    /// Another screen or level takes over.
    pub fn change_scene(&mut self) {
        self.curtain.lower();
        self.controls.leave_menu();
    }

    /// For a new game. The first is the run's own seed, as it would be without a window.
    pub fn next_seed(&mut self) -> Seed {
        let next = Random::new(self.run.seed).seed();
        std::mem::replace(&mut self.run.seed, next)
    }

    /// Opens the trace with the starting state, unless an earlier game has.
    pub fn note_start(&mut self, scene: impl FnOnce() -> Scene) {
        if self.run.trace.as_ref().is_none_or(|trace| trace.is_empty()) {
            self.record(scene, &[]);
        }
    }

    pub fn note_tick(&mut self, scene: impl FnOnce() -> Scene, events: &[Event]) {
        self.played.count_up();
        self.record(scene, events);
    }

    fn record(&mut self, scene: impl FnOnce() -> Scene, events: &[Event]) {
        let outcome = self.run.record(scene, events);
        if outcome.is_err() || self.run.limit.is_some_and(|limit| self.played >= limit) {
            self.ending = Some(outcome);
        }
    }
}
