//! The screens that are open. Only the top one runs, and under them all is the main menu.

use std::time::Duration;

use rules::game::AnyGame;

use crate::menus::{Title, start_migration};
use crate::net::Netplay;
use crate::ui::controls::{Nav, Signal};
use crate::ui::paint::Canvas;
use crate::ui::screen::{Closing, Screen, Transition, WindowNeeds};
use crate::ui::shell::Shell;
use crate::ui::widget::{Speller, Spelling};

pub struct Stack {
    top: Box<dyn Screen>,
    covered: Vec<Box<dyn Screen>>,
    /// While it is up, it types into the top screen.
    speller: Option<Speller>,
}

impl Stack {
    pub fn of(top: Box<dyn Screen>) -> Self {
        Self { top, covered: Vec::new(), speller: None }
    }

    #[cfg(test)]
    pub fn top(&self) -> &dyn Screen {
        &*self.top
    }

    pub fn window_needs(&self, shell: &Shell) -> WindowNeeds {
        self.top.window_needs(shell)
    }

    pub fn netplay(&mut self) -> Option<&mut Netplay<AnyGame>> {
        self.covered.iter_mut().chain([&mut self.top]).find_map(|screen| screen.netplay())
    }

    pub fn handle(&mut self, signal: &Signal, shell: &mut Shell) {
        // Someone who reaches for a real key, or clicks elsewhere, has no more need of it.
        self.speller.take_if(|speller| match signal {
            Signal::Click(_) => !speller.area.contains(shell.controls.pointer),
            _ => signal.key().is_some_and(|key| Nav::of(key).is_none()),
        });
        let transition = match self.speller.as_mut().map(|it| it.respond(signal, shell)) {
            None => self.top.handle(signal, shell),
            Some(Some(Spelling::Typed(typed))) => self.top.handle(&typed, shell),
            Some(Some(Spelling::Done)) => return self.speller = None,
            Some(None) => return,
        };
        if let Some(field) = shell.field_to_spell.take() {
            self.speller = Some(Speller::clear_of(field));
        }
        self.follow(transition, shell);
    }

    pub fn update(&mut self, elapsed: Duration, shell: &mut Shell) {
        self.covered.iter_mut().for_each(|screen| screen.update_covered(elapsed, shell));
        let transition = self.top.update(elapsed, shell);
        self.follow(transition, shell);
    }

    pub fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        self.top.draw(canvas, shell);
        self.speller.iter().for_each(|speller| speller.draw_docked(canvas));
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
        self.speller = None;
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
                *self = Self::of(Box::new(Title::new(shell)));
            }
            Transition::Migration => {
                self.follow(Transition::MainMenu, shell);
                self.follow(start_migration(shell), shell);
            }
            Transition::Lobby => {
                while self.covered.iter().any(|screen| screen.is_lobby()) {
                    self.follow(Transition::Back, shell);
                }
            }
            Transition::Back => {
                self.top.close(shell);
                self.top = self.covered.pop().unwrap_or_else(|| Box::new(Title::new(shell)));
                self.top.uncover(shell);
            }
        }
        self.speller = None;
        shell.change_scene();
    }
}
