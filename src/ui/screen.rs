//! What a screen is.

use std::time::Duration;

use rules::game::AnyGame;

use crate::net::Netplay;
use crate::ui::audio::{Swell, Tune};
use crate::ui::controls::Signal;
use crate::ui::paint::Canvas;
use crate::ui::shell::Shell;
use crate::ui::window::Cursor;

pub trait Screen {
    fn window_needs(&self, shell: &Shell) -> WindowNeeds;

    fn handle(&mut self, signal: &Signal, shell: &mut Shell) -> Transition;

    /// Called on every turn of the loop, whether or not it draws.
    fn update(&mut self, _elapsed: Duration, _shell: &mut Shell) -> Transition {
        Transition::Stay
    }

    /// Called in place of `update` while another screen lies over it.
    fn update_covered(&mut self, _elapsed: Duration, _shell: &mut Shell) {}

    fn draw(&self, canvas: &mut Canvas, shell: &Shell);

    /// The screen that covered it has gone.
    fn uncover(&mut self, _shell: &mut Shell) {}

    /// The player is closing the window. A screen that would lose work objects, and asks them.
    fn object_to_closing(&mut self, _shell: &mut Shell) -> Closing {
        Closing::Agreed
    }

    /// It is being left, or the window is closing: the time to save.
    fn close(&mut self, _shell: &mut Shell) {}

    /// Whether `Transition::Lobby` stops at it.
    fn is_lobby(&self) -> bool {
        false
    }

    /// Its game on two machines, which goes on while the window is held up.
    fn netplay(&mut self) -> Option<&mut Netplay<AnyGame>> {
        None
    }

    /// Of its type.
    #[cfg(test)]
    fn name(&self) -> &'static str {
        std::any::type_name::<Self>().rsplit("::").next().unwrap()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closing {
    Agreed,
    Asking,
}

pub enum Transition {
    Stay,
    Open(Box<dyn Screen>),
    Back,
    /// Back, as far as the lobby.
    Lobby,
    MainMenu,
    /// By way of the main menu.
    Migration,
    Exit,
}

impl Transition {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }
}

/// What a screen needs from the window at the moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WindowNeeds {
    /// For the title bar.
    pub title: String,
    pub pace: Pace,
    pub cursor: Cursor,
    pub keyboard: Keyboard,
    pub tune: Tune,
    pub swell: Swell,
}

impl WindowNeeds {
    pub fn menu(title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            pace: Pace::Still,
            cursor: Cursor::Free,
            keyboard: Keyboard::Shared,
            tune: Tune::Calm,
            swell: Swell::STILL,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Animated, and someone may be at it with only a gamepad.
    Playing,
    Animated,
    /// Drawn again only after input.
    Still,
    /// Still, and the music rests.
    Paused,
}

/// Whether mute, fullscreen and screenshot take their keys first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyboard {
    Shared,
    /// Only if they are function keys.
    Typing,
    Exclusive,
}
