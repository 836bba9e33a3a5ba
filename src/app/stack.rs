//! The screens that are open. Only the top one runs, and under them all is the main menu.

use std::time::Duration;

use storage::SavedMigration;

use super::launch::{Launch, Resuming};
use crate::editor::Editor;
use crate::menus::{Hosting, Joining, Title};
use crate::play::{self, MigrationStart};
use crate::ui::controls::Signal;
use crate::ui::paint::Canvas;
use crate::ui::screen::{Closing, Screen, Transition, WindowNeeds};
use crate::ui::shell::Shell;

pub struct Stack {
    top: Box<dyn Screen>,
    covered: Vec<Box<dyn Screen>>,
}

impl Stack {
    pub fn new(launch: Launch, shell: &mut Shell) -> Self {
        Self::of(match launch {
            Launch::Menu => Box::new(Title::new(shell)),
            Launch::Pong(start) => play::pong(start, shell),
            Launch::Breakout(start) => play::breakout(start, shell),
            Launch::Continue(run) => play::continued(*run, shell),
            Launch::Migration(start, resuming) => migration(start, resuming, shell),
            Launch::Versus(start) => play::versus(start, shell),
            Launch::Aviary(setup) => play::aviary(setup, shell),
            Launch::Host(fixture, options) => Box::new(Hosting::new(fixture, &options, shell)),
            Launch::Join(Some(invitation)) => Box::new(Joining::invited(&invitation, shell)),
            Launch::Join(None) => Box::new(Joining::new()),
            Launch::Editor(project) => Box::new(Editor::new(project, shell)),
        })
    }

    pub fn of(top: Box<dyn Screen>) -> Self {
        Self { top, covered: Vec::new() }
    }

    pub fn window_needs(&self, shell: &Shell) -> WindowNeeds {
        self.top.window_needs(shell)
    }

    pub fn handle(&mut self, signal: &Signal, shell: &mut Shell) {
        let transition = self.top.handle(signal, shell);
        self.follow(transition, shell);
    }

    pub fn update(&mut self, elapsed: Duration, shell: &mut Shell) {
        let transition = self.top.update(elapsed, shell);
        self.follow(transition, shell);
    }

    pub fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        self.top.draw(canvas, shell);
    }

    /// Asks each screen, and uncovers any that objects.
    pub fn object_to_closing(&mut self, shell: &mut Shell) -> Closing {
        let objects =
            |screen: &mut Box<dyn Screen>| screen.object_to_closing(shell) == Closing::Asking;
        let depth =
            [&mut self.top].into_iter().chain(self.covered.iter_mut().rev()).position(objects);
        let Some(depth) = depth else {
            return Closing::Agreed;
        };
        (0..depth).for_each(|_| self.follow(Transition::Back, shell));
        Closing::Asking
    }

    pub fn close(&mut self, shell: &mut Shell) {
        self.top.close(shell);
        self.covered.iter_mut().rev().for_each(|screen| screen.close(shell));
    }

    fn follow(&mut self, transition: Transition, shell: &mut Shell) {
        match transition {
            Transition::Stay => return,
            Transition::Exit => shell.ending = Some(Ok(())),
            Transition::Open(screen) => self.covered.push(std::mem::replace(&mut self.top, screen)),
            Transition::MainMenu => {
                self.close(shell);
                *self = Self::new(Launch::Menu, shell);
            }
            Transition::Back => {
                self.top.close(shell);
                self.top = self.covered.pop().unwrap_or_else(|| Box::new(Title::new(shell)));
                self.top.uncover(shell);
            }
        }
        shell.change_scene();
    }
}

fn migration(start: MigrationStart, resuming: Resuming, shell: &mut Shell) -> Box<dyn Screen> {
    let is_wanted = |SavedMigration { run, .. }: &SavedMigration| {
        [Resuming::Any, Resuming::OfSeed(run.plan().seed)].contains(&resuming)
            && start.is_met_by(run)
    };
    if let Some(saved) = shell.store.saved_migration().filter(is_wanted) {
        return play::continued_migration(saved, shell);
    }
    play::migration(start, shell).unwrap_or_else(|trouble| {
        shell.ending = Some(Err(trouble.into()));
        Box::new(Title::new(shell))
    })
}
