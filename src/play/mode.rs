//! What a kind of game supplies in order to be seen and played in the window.

use std::time::Duration;

use physics::geometry::{Vec2, vec2};
use rules::game::{Command, Event, Input, SeatId};

use super::live::LiveGame;
use crate::ui::audio::Tune;
use crate::ui::clock::Between;
use crate::ui::controls::Signal;
use crate::ui::paint::{CANVAS, Camera, Canvas};
use crate::ui::screen::Transition;
use crate::ui::shell::Shell;
use crate::ui::widget::Card;
use crate::ui::window::Cursor;

/// It only reads the game. What it wants done, it gives as an input or a command.
pub trait Mode {
    fn staging(&self, live: &LiveGame, shell: &Shell) -> Staging;

    /// Reads the controls of a person at this machine.
    fn input(&mut self, _seat: SeatId, _shell: &Shell) -> Input {
        Input::default()
    }

    /// For what arrives during play.
    fn handle(&mut self, signal: &Signal, live: &LiveGame, shell: &mut Shell) -> Option<Command>;

    /// After every tick, and with no events for each that passes after the end.
    fn follow(&mut self, live: &LiveGame, events: &[Event], shell: &mut Shell);

    /// After the ticks of a frame that took this long, however few they were.
    fn end_frame(
        &mut self,
        _elapsed: Duration,
        _live: &LiveGame,
        _shell: &mut Shell,
    ) -> Option<Command> {
        None
    }

    /// Another level or game has begun.
    fn begin(&mut self, _live: &LiveGame) {}

    fn draw(&self, canvas: &mut Canvas, live: &LiveGame, shell: &Shell, between: Between);

    /// The card that ends it, once it has ended. The session adds the way out.
    fn result(&self, _live: &LiveGame, _shell: &Shell) -> Option<Card<Choice>> {
        None
    }

    /// Screens to visit before the result, the last first.
    fn epilogues(&self, _live: &LiveGame, _shell: &Shell) -> Vec<Transition> {
        Vec::new()
    }
}

/// What the session needs to know of a mode at the moment.
pub struct Staging {
    pub camera: Camera,
    /// The share of real time at which to play: less for slow motion.
    pub tempo: f32,
    pub tune: Tune,
    pub cursor: Cursor,
    /// Where on the canvas the pointer would leave a paddle as it is, if the mouse has one.
    pub pointer_home: Option<Vec2>,
    /// On the canvas: the right end of a short line of text that would hide nothing.
    pub spare_corner: Vec2,
    /// It is showing a menu of its own, with nothing in play.
    pub is_choosing: bool,
    /// Bots wait, so that a spectator can read what is on show.
    pub holds_bots: bool,
}

impl Staging {
    pub fn through(camera: Camera) -> Self {
        Self {
            camera,
            tempo: 1.0,
            tune: Tune::Calm,
            cursor: Cursor::Free,
            pointer_home: None,
            spare_corner: vec2(CANVAS.x - 26.0, CANVAS.y - 30.0),
            is_choosing: false,
            holds_bots: false,
        }
    }
}

/// A button of the pause card or a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Resume,
    Restart,
    /// Lowers the difficulty of a run.
    Ease,
    Proceed,
    FlyOn,
    Share,
    WatchVolley,
    Help,
    Settings,
    /// Asks first, since something would be lost.
    AskToQuit,
    Quit,
}
