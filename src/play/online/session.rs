//! The life of any game on two machines: running, paused by either player, ending and going on.
//!
//! `Netplay` owns the game. The mode holds a copy to draw, which has an outcome only once that is
//! confirmed. No screen is opened over this one, because the line needs it in every frame.

use std::time::Duration;

use language::tr;
use rules::game::Ticks;
use storage::{Control, Percent};

use super::status::{draw_news, draw_ping};
use crate::net::{Connection, Netplay};
use crate::play::mode::{Choice, GameMode};
use crate::play::session::{BEAT, BEATS, COUNTING, LINGER, count_down, draw_countdown};
use crate::terminal::complain;
use crate::ui::audio::Cue;
use crate::ui::clock::{Between, Clock};
use crate::ui::controls::{Signal, Taps};
use crate::ui::paint::Canvas;
use crate::ui::paint::palette::CREAM;
use crate::ui::screen::{Pace, Screen, Transition, WindowNeeds};
use crate::ui::shell::Shell;
use crate::ui::widget::{Card, Dialog};
use crate::view::cues;

/// A shorter gap is not worth a message.
const NOTICEABLE_SILENCE: Duration = Duration::from_millis(700);

enum State {
    Running,
    Paused(Dialog<Choice>),
    Resuming { left: Duration },
    Ending { left: Ticks, result: Card<Choice> },
    Ended { dialog: Dialog<Choice>, waited: Duration },
    Disconnected(Dialog<Choice>),
}

pub struct OnlineSession<M: GameMode + 'static> {
    mode: M,
    netplay: Netplay<M::Game>,
    seat: usize,
    other_name: String,
    state: State,
    clock: Clock,
    /// The last tick that was due showed nothing new, so there is nothing to interpolate.
    is_still: bool,
    birds_button: Taps,
}

impl<M: GameMode> OnlineSession<M> {
    pub fn new(mode: M, connection: Connection, shell: &mut Shell) -> Self {
        let outcome = shell.driver.begin(mode.game());
        stop_on_error(outcome, shell);
        let seat = connection.seat.0;
        Self {
            other_name: connection.programme.names[1 - seat].clone(),
            netplay: Netplay::new(connection, mode.game().clone(), &shell.driver),
            mode,
            seat,
            state: State::Running,
            clock: Clock::default(),
            is_still: true,
            birds_button: Taps::default(),
        }
    }

    /// Brings the state into line with what either player, or the network, has done.
    fn follow_netplay(&mut self, shell: &mut Shell) {
        let has_asked = self.netplay.have_asked_to_go_on();
        let next = match (&self.state, self.netplay.trouble()) {
            (State::Disconnected(_), _) => return,
            (State::Ending { .. } | State::Ended { .. }, Some(_))
                if self.netplay.has_result() && !has_asked[0] =>
            {
                return;
            }
            (State::Running | State::Paused(_) | State::Resuming { .. }, _)
                if self.netplay.has_result() =>
            {
                self.present(shell);
                let Some(result) = self.mode.result() else { return };
                State::Ending { left: LINGER, result }
            }
            (_, Some(trouble)) => {
                complain(trouble);
                let card =
                    Card::new(tr!("online-disconnected")).note(trouble.translated(), CREAM, 3);
                State::Disconnected(Dialog::new(card.button(Choice::Quit, tr!("quit"))))
            }
            (State::Running | State::Resuming { .. }, None) if self.netplay.is_paused() => {
                let card = Card::new(tr!("pause-title")).remark(tr!("online-paused"));
                let card = card.button(Choice::Resume, tr!("pause-resume"));
                State::Paused(Dialog::new(card.button(Choice::Quit, tr!("online-leave"))))
            }
            (State::Paused(_), None) if !self.netplay.is_paused() => {
                shell.sound(Cue::Countdown);
                State::Resuming { left: BEAT * BEATS }
            }
            (State::Ended { .. }, None) if has_asked == [true; 2] => {
                self.mode.game_mut().clone_from(self.netplay.confirmed());
                self.mode.proceed(shell);
                self.netplay.go_on(self.mode.game().clone(), &shell.driver);
                shell.change_scene();
                State::Running
            }
            _ => return,
        };
        self.state = next;
        shell.controls.change_screen();
    }

    /// The game speed setting and slow motion are ignored: both machines keep one pace.
    fn run(&mut self, elapsed: Duration, shell: &mut Shell) {
        for _ in 0..self.clock.advance(elapsed, Percent(100)) {
            self.is_still = true;
            if let State::Ending { left, .. } = &mut self.state {
                left.count_down();
                self.mode.linger();
                self.is_still = false;
            } else if self.netplay.can_advance() && !self.netplay.yields() {
                self.advance(shell);
                // The last tick is presented once, by `follow_netplay`.
                if !self.netplay.is_over() {
                    self.present(shell);
                }
            }
        }
    }

    fn advance(&mut self, shell: &mut Shell) {
        let mut input = self.mode.inputs(shell)[self.seat];
        input.birds = self.birds_button.next_tick();
        shell.controls.end_tick();
        let outcome = self.netplay.advance(input, &mut shell.driver);
        stop_on_error(outcome, shell);
    }

    fn present(&mut self, shell: &mut Shell) {
        let Some((game, events)) = self.netplay.take_view() else { return };
        self.mode.game_mut().clone_from(game);
        self.mode.present(&events, shell);
        cues::play(&events, self.mode.camera(), &mut shell.audio);
        self.is_still = false;
    }

    fn news(&self) -> Option<String> {
        let (name, netplay) = (&self.other_name, &self.netplay);
        match (&self.state, netplay.have_asked_to_go_on()) {
            (State::Disconnected(_), _) => None,
            _ if netplay.trouble().is_some() => Some(tr!("online-gone", name)),
            _ if netplay.silence() > NOTICEABLE_SILENCE => Some(tr!("online-silent", name)),
            (_, [true, false]) => Some(tr!("online-waiting", name)),
            (_, [false, true]) => Some(tr!("online-wants-more", name)),
            _ => None,
        }
    }
}

impl<M: GameMode> Screen for OnlineSession<M> {
    fn window_needs(&self, _shell: &Shell) -> WindowNeeds {
        let menu = |title| WindowNeeds { pace: Pace::Animated, ..WindowNeeds::menu(title) };
        match self.state {
            State::Paused(_) => WindowNeeds { tune: self.mode.tune(), ..menu(tr!("pause-title")) },
            State::Ended { .. } => menu(tr!("result-title")),
            State::Disconnected(_) => menu(tr!("online-disconnected")),
            State::Running | State::Resuming { .. } | State::Ending { .. } => WindowNeeds {
                pace: Pace::Playing,
                cursor: self.mode.cursor(),
                tune: self.mode.tune(),
                ..menu(M::title())
            },
        }
    }

    /// Losing the focus does not pause: that would stop the other player too.
    fn handle(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        let is_pause = signal.is(Control::Pause);
        let choice = match &mut self.state {
            State::Paused(_) if signal.is_back() || (is_pause && signal.nav().is_none()) => {
                Some(Choice::Resume)
            }
            State::Ended { .. } | State::Disconnected(_) if signal.is_back() => Some(Choice::Quit),
            State::Paused(dialog) | State::Ended { dialog, .. } | State::Disconnected(dialog) => {
                dialog.respond(signal, shell)
            }
            State::Ending { .. } => None,
            State::Running | State::Resuming { .. } => {
                if is_pause {
                    self.netplay.toggle_pause();
                } else if signal.is(Control::Birds) {
                    self.birds_button.add();
                } else {
                    self.mode.handle(signal, shell);
                }
                None
            }
        };
        match choice {
            Some(Choice::Quit) => return Transition::Back,
            Some(Choice::Resume) => self.netplay.toggle_pause(),
            Some(Choice::Proceed) => self.netplay.ask_to_go_on(),
            Some(Choice::Restart | Choice::Share | Choice::Help | Choice::Settings) | None => {
                return Transition::Stay;
            }
        }
        self.follow_netplay(shell);
        Transition::Stay
    }

    fn update(&mut self, elapsed: Duration, shell: &mut Shell) -> Transition {
        let outcome = self.netplay.receive(elapsed, &mut shell.driver);
        stop_on_error(outcome, shell);
        self.follow_netplay(shell);
        match &mut self.state {
            State::Ending { left: Ticks::ZERO, result } => {
                self.state = ended(result);
                shell.controls.change_screen();
            }
            State::Running | State::Ending { .. } => self.run(elapsed, shell),
            &mut State::Resuming { left } => {
                let later = count_down(left, elapsed, &self.mode, shell);
                self.state = later.map_or(State::Running, |left| State::Resuming { left });
            }
            State::Ended { dialog, waited } => {
                *waited += elapsed;
                dialog.show(waited.div_duration_f32(COUNTING));
            }
            State::Paused(_) | State::Disconnected(_) => {}
        }
        self.netplay.send();
        let may_leave = self.netplay.is_settled() || self.netplay.trouble().is_some();
        if may_leave && shell.driver.is_out_of_time() {
            shell.ending.get_or_insert(Ok(()));
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        let between = if self.is_still { Between::LATEST } else { self.clock.between() };
        canvas.styled(|canvas| self.mode.draw(canvas, shell, between));
        if let Some(ping) = self.netplay.ping().filter(|_| self.netplay.trouble().is_none()) {
            draw_ping(canvas, ping, M::SPARE_CORNER);
        }
        match &self.state {
            State::Paused(dialog) | State::Ended { dialog, .. } | State::Disconnected(dialog) => {
                dialog.draw(canvas);
            }
            &State::Resuming { left } => draw_countdown(canvas, left),
            State::Running | State::Ending { .. } => {}
        }
        if let Some(news) = self.news() {
            draw_news(canvas, &news);
        }
    }
}

fn ended(result: &Card<Choice>) -> State {
    let mut dialog = Dialog::new(result.clone());
    dialog.show(0.0);
    State::Ended { dialog, waited: Duration::ZERO }
}

/// Not `Shell::check_driver`, which would close the window before the other end has the last tick.
fn stop_on_error(outcome: anyhow::Result<()>, shell: &mut Shell) {
    if outcome.is_err() {
        shell.ending = Some(outcome);
    }
}
