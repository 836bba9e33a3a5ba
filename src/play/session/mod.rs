//! The life of any game in the window, on one machine or two: running, paused, counting down,
//! stepping and ending.

mod clips;
mod line;
mod screen;
mod ticks;

use std::time::Duration;

use language::tr;
use rules::game::latch::Latches;
use rules::game::{AnyGame, Game, Ticks};
use sfml::window::mouse;
use storage::Control;

use self::line::Pauser;
use super::clip::Highlights;
use super::excitement::Excitement;
use super::live::{LiveGame, Role};
use super::mode::{Choice, Mode};
use super::pause;
use super::tapping::Tapping;
use crate::driver::Onwards;
use crate::net::Room;
use crate::pages::help::Help;
use crate::pages::settings::SettingsScreen;
use crate::ui::audio::Cue;
use crate::ui::clipboard;
use crate::ui::clock::Clock;
use crate::ui::controls::{Nav, Signal, Taps};
use crate::ui::screen::Transition;
use crate::ui::shell::Shell;
use crate::ui::widget::{Card, Dialog};
use crate::view::migration::share_line;
use crate::view::overlay::Overlay;

const BEAT: Duration = Duration::from_millis(500);
const BEATS: u32 = 3;
/// From the last tick to the result: time to see what happened, and to let go of the keys.
const LINGER: Ticks = Ticks::from_seconds(1.3);

enum State {
    Running,
    Paused(Dialog<Choice>),
    /// Paused, and asking whether to end the game.
    Asking(Dialog<Choice>),
    Resuming {
        left: Duration,
    },
    /// One tick for each press of the step key.
    Stepping,
    /// Until the ball touches something, and then stepping.
    SeekingContact,
    Ending {
        left: Ticks,
    },
    Ended {
        dialog: Dialog<Choice>,
        waited: Duration,
        epilogues: Vec<Transition>,
    },
    Disconnected(Dialog<Choice>),
}

pub struct Session {
    live: LiveGame,
    mode: Box<dyn Mode>,
    state: State,
    clock: Clock,
    /// The last tick that was due showed nothing new, so there is nothing to interpolate.
    is_still: bool,
    overlay: Option<Overlay>,
    birds_button: Taps,
    /// By seat.
    latches: [Latches; 2],
    tapping: Tapping,
    excitement: Excitement,
    highlights: Highlights,
    has_mouse: bool,
    pauser: Pauser,
}

impl Session {
    pub fn new(
        live: LiveGame,
        mode: fn(&LiveGame, &Shell) -> Box<dyn Mode>,
        shell: &mut Shell,
    ) -> Self {
        let opened = shell.harness.begin(live.game());
        shell.check(opened);
        let mut session = Self {
            mode: mode(&live, shell),
            live,
            state: State::Running,
            clock: Clock::default(),
            is_still: true,
            overlay: None,
            birds_button: Taps::default(),
            latches: Default::default(),
            tapping: Tapping::default(),
            excitement: Excitement::default(),
            highlights: Highlights::default(),
            has_mouse: false,
            pauser: Pauser::ThisPlayer,
        };
        session.start_filming();
        session
    }

    pub fn after_countdown(mut self, shell: &mut Shell) -> Self {
        self.resume(shell);
        self
    }

    /// On two machines it is for both, and lasts while the other is silent.
    fn set_paused(&mut self, is_wanted: bool, shell: &mut Shell) {
        match self.live.source.line_mut() {
            Some(line) if is_wanted => {
                line.set_paused(true);
                self.pause(Pauser::ThisPlayer, shell);
            }
            Some(line) => line.set_paused(shell.room.as_ref().is_some_and(Room::is_silent)),
            None if is_wanted => self.pause(Pauser::ThisPlayer, shell),
            None => self.resume(shell),
        }
    }

    fn pause(&mut self, pauser: Pauser, shell: &mut Shell) {
        self.pauser = pauser;
        self.live.save(shell);
        self.show(State::Paused(Dialog::new(pause::card(&self.live, shell))), shell);
    }

    fn resume(&mut self, shell: &mut Shell) {
        let is_at_paddle = matches!(self.live.role, Role::Player | Role::Designer);
        if is_at_paddle && !self.mode.staging(&self.live, shell).is_choosing {
            shell.sound(Cue::Countdown);
            self.show(State::Resuming { left: BEAT * BEATS }, shell);
        } else {
            self.show(State::Running, shell);
        }
    }

    fn show(&mut self, state: State, shell: &mut Shell) {
        self.state = state;
        shell.controls.change_screen();
    }

    fn choose(&mut self, choice: Choice, shell: &mut Shell) -> Transition {
        match (choice, self.live.source.line_mut()) {
            (Choice::Help, _) => return Transition::open(Help::new()),
            (Choice::Settings, _) => return Transition::open(SettingsScreen::new()),
            (Choice::WatchVolley, _) => return self.watch_best_volley(shell),
            (Choice::Quit, _) => return pause::way_out(&self.live).1,
            (Choice::AskToQuit, _) => {
                self.state = State::Asking(Dialog::new(pause::question(&self.live)))
            }
            (Choice::FlyOn, _) => self.go_on(Onwards::FlyOn, shell),
            (Choice::Ease, _) => self.go_on(Onwards::Ease, shell),
            (Choice::Share, _) => self.share(shell),
            (Choice::Resume, _) => {
                self.set_paused(false, shell);
                // The question is answered even if play cannot go on yet.
                if let State::Asking(_) = self.state {
                    self.pause(self.pauser, shell);
                }
            }
            (Choice::Restart | Choice::Proceed, Some(line)) => line.ask_to_go_on(),
            (Choice::Restart, None) => self.go_on(Onwards::Restart, shell),
            (Choice::Proceed, None) => self.go_on(Onwards::Proceed, shell),
        }
        Transition::Stay
    }

    fn share(&self, shell: &mut Shell) {
        if let AnyGame::Migration(run) = self.live.game() {
            clipboard::copy(&share_line(run));
            shell.notices.tell(tr!("migration-copied"));
        }
    }

    fn go_on(&mut self, onwards: Onwards, shell: &mut Shell) {
        if self.live.go_on(onwards, shell) {
            self.mode.begin(&self.live);
            self.start_filming();
            self.latches = Default::default();
            shell.change_scene();
            self.state = self.in_play_or_ending();
        }
    }

    fn in_play_or_ending(&self) -> State {
        self.live.game().outcome().map_or(State::Running, |_| State::Ending { left: LINGER })
    }

    fn result(&self, shell: &Shell) -> Card<Choice> {
        let card =
            self.mode.result(&self.live, shell).unwrap_or_else(|| Card::new(tr!("result-title")));
        self.with_best_volley(pause::with_ease(card, &self.live))
            .button(Choice::Quit, pause::way_out(&self.live).0)
    }

    /// Wherever there is something to point at, the mouse's main buttons are for that.
    fn is_asked_for(&self, control: Control, signal: &Signal, shell: &Shell) -> bool {
        use mouse::Button::{Left, Middle, Right};
        let is_pointing = matches!(signal, Signal::Click(Left | Middle | Right))
            && (self.has_card(shell) || self.live.role == Role::Visitor);
        !is_pointing && signal.asks_for(control, &shell.settings().keys)
    }

    fn is_paused(&self) -> bool {
        matches!(self.state, State::Paused(_) | State::Asking(_))
    }

    fn has_card(&self, shell: &Shell) -> bool {
        self.is_paused()
            || matches!(self.state, State::Ended { .. } | State::Disconnected(_))
            || self.mode.staging(&self.live, shell).is_choosing
    }

    /// With two at one keyboard, a slip of the finger would cost them both a life.
    fn is_retry(&self, signal: &Signal, shell: &Shell) -> bool {
        let game = self.live.game();
        matches!(game, AnyGame::Breakout(run) if run.board().seats.len() == 1)
            && self.is_asked_for(Control::Retry, signal, shell)
            && (signal.nav().is_none() || game.outcome().is_none())
    }

    fn handle_in_play(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        let (role, is_online) = (self.live.role, self.live.is_online());
        let is_stepping = matches!(self.state, State::Stepping);
        let can_step = self.overlay.is_some() && !is_online;
        // Losing the focus does not pause two machines: that would stop the other player too.
        let is_interrupted =
            *signal == Signal::Interrupted && role != Role::Spectator && !is_stepping && !is_online;
        if role == Role::Designer && signal.nav() == Some(Nav::Back) {
            return Transition::Back;
        } else if signal.is(Control::Overlay) {
            self.overlay = self.overlay.is_none().then(Overlay::new);
            if matches!(self.state, State::Stepping | State::SeekingContact) {
                self.state = State::Running;
            }
        } else if can_step && is_held_down(signal, Control::Step, shell) {
            self.state = State::Stepping;
            self.tick(shell);
            self.end_frame(Duration::ZERO, shell);
        } else if can_step && signal.is(Control::NextContact) {
            self.state = State::SeekingContact;
        } else if is_stepping && signal.is(Control::Pause) {
            self.state = State::Running;
        } else if is_interrupted
            || self.is_asked_for(Control::Pause, signal, shell)
            || pause::is_button_clicked(signal, shell.controls.pointer)
        {
            self.set_paused(true, shell);
        } else if self.is_asked_for(Control::Birds, signal, shell) {
            self.birds_button.add();
        } else if let Some(command) = self.mode.handle(signal, &self.live, shell) {
            self.live.source.obey(command);
        }
        Transition::Stay
    }

    fn count_down(&mut self, left: Duration, elapsed: Duration, shell: &mut Shell) {
        let later = left.saturating_sub(elapsed);
        self.state = State::Resuming { left: later };
        if later.is_zero() {
            // Everything is where it was left, so the pointer goes to the paddle.
            if let Some(home) = self.mode.staging(&self.live, shell).pointer_home {
                shell.controls.place_pointer(home);
                shell.pointer_goal = Some(home);
            }
            shell.controls.end_tick();
            self.state = State::Running;
        } else if beats(later) != beats(left) {
            shell.sound(Cue::Countdown);
        }
    }

    /// Cards are worded when they come up, so they must follow a change of language, or a late par.
    fn renew_card(&mut self, shell: &Shell) {
        let result = matches!(self.state, State::Ended { .. }).then(|| self.result(shell));
        match (&mut self.state, result) {
            (State::Paused(dialog), _) => dialog.renew(pause::card(&self.live, shell)),
            (State::Ended { dialog, .. }, Some(card)) => dialog.renew(card),
            _ => {}
        }
    }
}

fn beats(left: Duration) -> u32 {
    left.div_duration_f32(BEAT).ceil() as u32
}

/// Unlike `Signal::is`, it counts the repeats of a key that is held.
fn is_held_down(signal: &Signal, control: Control, shell: &Shell) -> bool {
    signal.key().is_some_and(|key| shell.settings().keys.keys(control).any(|it| it == key.scan))
}
