//! What a game supplies in order to be played in the window.

use std::time::Duration;

use anyhow::Result;
use language::tr;
use physics::geometry::{Vec2, vec2};
use rules::game::{Event, Game, Input, SeatId};

use crate::driver::Driver;
use crate::ui::audio::Tune;
use crate::ui::clock::Between;
use crate::ui::controls::Signal;
use crate::ui::paint::{CANVAS, Camera, Canvas};
use crate::ui::screen::Transition;
use crate::ui::shell::Shell;
use crate::ui::widget::Card;
use crate::ui::window::Cursor;

pub trait GameMode {
    type Game: Game;
    /// On the canvas: the right end of a short line of text that would hide nothing.
    const SPARE_CORNER: Vec2 = vec2(CANVAS.x - 26.0, CANVAS.y - 30.0);

    /// For the title bar.
    fn title() -> String;

    fn role(&self) -> Role;

    fn game(&self) -> &Self::Game;

    /// For the driver to step.
    fn game_mut(&mut self) -> &mut Self::Game;

    /// Reads the controls, or asks the bots: one for each seat.
    fn inputs(&mut self, shell: &mut Shell) -> Vec<Input>;

    /// Plays one tick, or has it played.
    fn advance(&mut self, inputs: &[Input], driver: &mut Driver) -> Result<Vec<Event>> {
        driver.advance(self.game_mut(), inputs)
    }

    /// After the ticks of a frame that took this long, however few they were.
    fn end_frame(&mut self, _elapsed: Duration, _shell: &mut Shell) {}

    /// Shows and stores what a tick did. A tick that is played again is not presented again.
    fn present(&mut self, events: &[Event], shell: &mut Shell);

    /// The seats that people have. They share the birds button.
    fn people(&self) -> Vec<SeatId> {
        Vec::new()
    }

    /// The coming tick is slowed, stepped, or played with the aim line.
    fn note_assistance(&mut self) {}

    /// The share of real time at which to play just now: less for slow motion.
    fn tempo(&self) -> f32 {
        1.0
    }

    fn tune(&self) -> Tune {
        Tune::Calm
    }

    /// Whether `signal` restarts it at once.
    fn is_retry(&self, _signal: &Signal) -> bool {
        false
    }

    /// Input that arrives during play.
    fn handle(&mut self, signal: &Signal, shell: &mut Shell);

    /// Whether it is showing a menu of its own, with nothing in play.
    fn is_choosing(&self) -> bool {
        false
    }

    fn restart(&mut self, shell: &mut Shell);

    fn restart_label(&self) -> String {
        tr!("pause-start-again")
    }

    fn camera(&self) -> Camera;

    fn draw(&self, canvas: &mut Canvas, shell: &Shell, between: Between);

    fn cursor(&self) -> Cursor {
        Cursor::Free
    }

    /// Where on the canvas the pointer would leave a paddle as it is, if the mouse has one.
    fn pointer_home(&self, _shell: &Shell) -> Option<Vec2> {
        None
    }

    /// The card that ends it, once it has ended.
    fn result(&self) -> Option<Card<Choice>> {
        None
    }

    /// What goes with that card.
    fn draw_beside_result(&self, _canvas: &mut Canvas, _shell: &Shell) {}

    /// The result's button for sharing it has been pressed.
    fn share(&self, _shell: &mut Shell) {}

    /// A tick after the end, in which only the decoration moves.
    fn linger(&mut self) {}

    /// The next screen to visit before the result is shown. It is asked until there is none.
    fn screen_before_result(&mut self, _shell: &mut Shell) -> Transition {
        Transition::Stay
    }

    /// On from the result: to the next level, or another try.
    fn proceed(&mut self, shell: &mut Shell) {
        self.restart(shell);
    }

    /// Play is stopping for now.
    fn suspend(&mut self, _shell: &mut Shell) {}

    /// Called paused or not. Gives `Reload::Restarted` if the game has been replaced.
    fn watch_files(&mut self, _elapsed: Duration, _shell: &mut Shell) -> Reload {
        Reload::Unchanged
    }

    /// The label of the button that leaves the game, and where it leads.
    fn way_out(&self) -> (String, Transition) {
        (tr!("quit"), Transition::Back)
    }
}

/// The part of the person at the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Their records and game are stored, and play resumes after a countdown.
    Player,
    /// Trying a level from the editor, with endless lives. Escape goes back there.
    Designer,
    /// Bots play on without the focus, and go on from a result by themselves.
    Spectator,
    /// There is nothing to lose, so play resumes at once.
    Visitor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reload {
    Unchanged,
    Restarted,
}

/// A button of the pause card or a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Resume,
    Restart,
    Proceed,
    Share,
    Help,
    Settings,
    Quit,
}
