//! What a game supplies in order to be played in the window.

use std::time::Duration;

use crate::game::{Event, Scene};
use crate::geometry::Vec2;
use crate::ui::clock::Between;
use crate::ui::controls::Signal;
use crate::ui::paint::{Camera, Canvas};
use crate::ui::screen::Transition;
use crate::ui::shell::Shell;
use crate::ui::widget::Card;
use crate::ui::window::Cursor;

pub trait GameMode {
    const TITLE: &'static str;
    const RESTART_LABEL: &'static str = "Start again";

    fn role(&self) -> Role;

    /// Reads the controls and plays one tick.
    fn step(&mut self, shell: &mut Shell) -> Vec<Event>;

    /// Input that arrives during play.
    fn handle(&mut self, signal: &Signal, shell: &mut Shell);

    fn restart(&mut self, shell: &mut Shell);

    fn scene(&self) -> Scene;

    fn camera(&self) -> Camera;

    fn draw(&self, canvas: &mut Canvas, shell: &Shell, between: Between);

    fn cursor(&self) -> Cursor {
        Cursor::Free
    }

    /// Where on the canvas the pointer would leave a paddle as it is, if the mouse has one.
    fn pointer_home(&self) -> Option<Vec2> {
        None
    }

    /// The card that ends it, once it has ended.
    fn result(&self) -> Option<Card<Choice>> {
        None
    }

    /// A tick after the end, in which only the decoration moves.
    fn linger(&mut self) {}

    /// A screen to visit before the result is shown.
    fn screen_before_result(&mut self, _shell: &mut Shell) -> Transition {
        Transition::Stay
    }

    /// On from the result: to the next level, or another try.
    fn proceed(&mut self, shell: &mut Shell) {
        self.restart(shell);
    }

    /// Play is stopping for now.
    fn suspend(&mut self, _shell: &mut Shell) {}

    /// Called paused or not. Gives `Renewal::Restarted` if the game has been replaced.
    fn watch_files(&mut self, _elapsed: Duration, _shell: &mut Shell) -> Renewal {
        Renewal::Unchanged
    }

    /// The label of the button that leaves the game, and where it leads.
    fn way_out(&self) -> (&'static str, Transition) {
        ("Quit", Transition::Back)
    }
}

/// The part of the person at the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Play resumes after a countdown.
    Player,
    /// A player who came from the editor, and goes back to it on Escape.
    Designer,
    /// Bots play on without the focus, and go on from a result by themselves.
    Spectator,
    /// There is nothing to lose, so play resumes at once.
    Visitor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Renewal {
    Unchanged,
    Restarted,
}

/// A button of the pause card or a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Resume,
    Restart,
    Proceed,
    Help,
    Settings,
    Quit,
}
