//! The life of any game in the window, on one machine or two: running, paused, counting down,
//! stepping and ending.

use std::time::{Duration, Instant};

use language::tr;
use rules::game::{AnyGame, Event, Game, Input, SeatId, Ticks};
use storage::{Control, Percent};

use super::live::{LiveGame, Role};
use super::mode::{Choice, Mode};
use super::tapping::Tapping;
use super::{line_status, pause};
use crate::driver::{Onwards, Worker};
use crate::pages::help::Help;
use crate::pages::settings::SettingsScreen;
use crate::terminal::complain;
use crate::ui::audio::Cue;
use crate::ui::clipboard;
use crate::ui::clock::{Between, Clock};
use crate::ui::controls::{Nav, Signal, Taps};
use crate::ui::paint::palette::{CREAM, INK};
use crate::ui::paint::{Art, CANVAS, Canvas, Shade, Size, Type};
use crate::ui::screen::{Pace, Screen, Transition, WindowNeeds};
use crate::ui::shell::Shell;
use crate::ui::widget::{Card, Dialog};
use crate::view::cues;
use crate::view::migration::{draw_story, share_line};
use crate::view::overlay::Overlay;

const BEAT: Duration = Duration::from_millis(500);
const BEATS: u32 = 3;
/// From the last tick to the result: time to see what happened, and to let go of the keys.
const LINGER: Ticks = Ticks::from_seconds(1.3);
/// How long a result takes to count up.
const COUNTING: Duration = Duration::from_millis(1_200);
const BOT_PATIENCE: Duration = Duration::from_millis(2_500);
/// A frame stops catching up after this long, so that a huge flock leaves the window alive.
const TICK_BUDGET: Duration = Duration::from_millis(25);

enum State {
    Running,
    Paused(Dialog<Choice>),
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
    tapping: Tapping,
    has_mouse: bool,
}

impl Session {
    pub fn new(
        live: LiveGame,
        mode: fn(&LiveGame, &Shell) -> Box<dyn Mode>,
        shell: &mut Shell,
    ) -> Self {
        let opened = shell.harness.begin(live.game());
        shell.check(opened);
        Self {
            mode: mode(&live, shell),
            live,
            state: State::Running,
            clock: Clock::default(),
            is_still: true,
            overlay: None,
            birds_button: Taps::default(),
            tapping: Tapping::default(),
            has_mouse: false,
        }
    }

    pub fn after_countdown(mut self, shell: &mut Shell) -> Self {
        self.resume(shell);
        self
    }

    /// On two machines it is for both, and `follow_line` brings it about.
    fn set_paused(&mut self, is_wanted: bool, shell: &mut Shell) {
        match self.live.source.line_mut() {
            Some(line) if line.is_paused() != is_wanted => line.toggle_pause(),
            Some(_) => {}
            None if is_wanted => self.pause(shell),
            None => self.resume(shell),
        }
    }

    fn pause(&mut self, shell: &mut Shell) {
        self.live.save(shell);
        self.show(State::Paused(Dialog::new(pause::card(&self.live))), shell);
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
            (Choice::Quit, _) => return pause::way_out(&self.live).1,
            (Choice::AskToQuit, _) => {
                self.state = State::Paused(Dialog::new(pause::question(&self.live)))
            }
            (Choice::FlyOn, _) => self.go_on(Onwards::FlyOn, shell),
            (Choice::Share, _) => self.share(shell),
            (Choice::Resume, _) => self.set_paused(false, shell),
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
        card.button(Choice::Quit, pause::way_out(&self.live).0)
    }

    /// With two at one keyboard, a slip of the finger would cost them both a life.
    fn is_retry(&self, signal: &Signal) -> bool {
        let game = self.live.game();
        matches!(game, AnyGame::Breakout(run) if run.board().seats.len() == 1)
            && signal.is(Control::Retry)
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
        } else if is_interrupted || pause::is_asked_for(signal, shell.controls.pointer) {
            self.set_paused(true, shell);
        } else if signal.is(Control::Birds) {
            self.birds_button.add();
        } else if let Some(command) = self.mode.handle(signal, &self.live, shell) {
            self.live.source.obey(command);
        }
        Transition::Stay
    }

    /// Two machines keep one pace, so they ignore the game speed and slow motion.
    fn run(&mut self, elapsed: Duration, shell: &mut Shell) {
        let tempo = self.mode.staging(&self.live, shell).tempo
            * self.live.source.worker().map_or(1.0, Worker::tempo);
        let due = if self.live.is_online() {
            self.clock.advance(elapsed, Percent(100))
        } else {
            self.clock.advance(elapsed.mul_f32(tempo), shell.settings().game_speed)
        };
        let start = Instant::now();
        for _ in 0..due {
            match &mut self.state {
                _ if shell.ending.is_some() || start.elapsed() > TICK_BUDGET => break,
                State::Ending { left } => {
                    left.count_down();
                    self.live.source.coast();
                    self.mode.follow(&self.live, &[], shell);
                    self.is_still = false;
                }
                State::Running | State::SeekingContact if !shell.harness.is_out_of_time() => {
                    self.tick(shell)
                }
                _ => break,
            }
        }
    }

    fn tick(&mut self, shell: &mut Shell) {
        self.is_still = true;
        if !self.live.source.is_ready() {
            return;
        }
        let is_stepped = !matches!(self.state, State::Running);
        self.live.heed_settings(is_stepped || shell.settings().is_assisted(), shell);

        let (people, is_pressed) = (self.live.spec.people(), self.birds_button.next_tick());
        let mut inputs = if self.mode.staging(&self.live, shell).holds_bots {
            vec![Input::default(); self.live.spec.seats.len()]
        } else {
            let person = |seat| {
                if people.contains(&seat) { self.mode.input(seat, shell) } else { Input::default() }
            };
            self.live.source.inputs(person)
        };
        // People share the birds button, and a spectator's press goes to a bot.
        for (seat, input) in inputs.iter_mut().enumerate() {
            input.birds = is_pressed && (people.is_empty() || people.contains(&SeatId(seat)));
        }
        shell.controls.end_tick();
        let outcome = self.live.source.advance(&inputs, &mut shell.harness);
        if let Some(events) = shell.check(outcome) {
            self.present(&events, shell);
        }
    }

    /// Shows and stores what a tick did. A tick that is played again is not presented again.
    fn present(&mut self, events: &[Event], shell: &mut Shell) {
        self.is_still = false;
        self.live.record(events, shell);
        self.mode.follow(&self.live, events, shell);
        cues::play(events, self.mode.staging(&self.live, shell).camera, &mut shell.audio);
        for event in events {
            match *event {
                Event::MatchWon { by } => {
                    let people = self.live.spec.people();
                    shell.sound(if people.is_empty() || people.contains(&by) {
                        Cue::Win
                    } else {
                        Cue::Lose
                    });
                }
                Event::Contact { .. } if matches!(self.state, State::SeekingContact) => {
                    self.state = State::Stepping
                }
                _ => {}
            }
        }
        if let Some(overlay) = &mut self.overlay {
            overlay.follow(events, || self.live.game().scene());
        }
        if self.live.game().outcome().is_some() {
            self.state = State::Ending { left: LINGER };
        }
    }

    fn end_frame(&mut self, elapsed: Duration, shell: &mut Shell) {
        if let Some(command) = self.mode.end_frame(elapsed, &self.live, shell) {
            self.live.source.obey(command);
        }
        self.live.source.end_frame(elapsed);
    }

    /// Brings the state into line with what either player, or the network, has done.
    fn follow_line(&mut self, elapsed: Duration, shell: &mut Shell) {
        let Some(line) = self.live.source.line_mut() else { return };
        let received = line.receive(elapsed, &mut shell.harness);
        shell.check(received);
        let (has_asked, has_result, is_paused) =
            (line.have_asked_to_go_on(), line.has_result(), line.is_paused());
        match (&self.state, line.trouble().cloned()) {
            (State::Disconnected(_), _) => {}
            (State::Ending { .. } | State::Ended { .. }, Some(_))
                if has_result && !has_asked[0] => {}
            (State::Running | State::Paused(_) | State::Resuming { .. }, _) if has_result => {
                self.live
                    .source
                    .catch_up()
                    .into_iter()
                    .for_each(|events| self.present(&events, shell));
            }
            (_, Some(trouble)) => {
                complain(&trouble);
                self.live.save(shell);
                let card =
                    Card::new(tr!("online-disconnected")).note(trouble.translated(), CREAM, 3);
                self.show(
                    State::Disconnected(Dialog::new(card.button(Choice::Quit, tr!("quit")))),
                    shell,
                );
            }
            (State::Running | State::Resuming { .. }, None) if is_paused => self.pause(shell),
            (State::Paused(_), None) if !is_paused => self.resume(shell),
            (State::Ended { .. }, None) if has_asked == [true; 2] => {
                self.go_on(Onwards::Proceed, shell)
            }
            _ => {}
        }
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
            (State::Paused(dialog), _) => dialog.renew(pause::card(&self.live)),
            (State::Ended { dialog, .. }, Some(card)) => dialog.renew(card),
            _ => {}
        }
    }
}

impl Screen for Session {
    fn window_needs(&self, shell: &Shell) -> WindowNeeds {
        let (staging, title) =
            (self.mode.staging(&self.live, shell), self.live.spec.title().translated());
        let is_par_awaited = self.live.recorder.as_ref().is_some_and(|it| it.par.is_awaited());
        let (title, pace) = match self.state {
            State::Paused(_) => (tr!("pause-title"), Pace::Paused),
            State::Stepping => (title, Pace::Paused),
            State::Ended { waited, .. } if waited < 2 * COUNTING || is_par_awaited => {
                (tr!("result-title"), Pace::Animated)
            }
            State::Ended { .. } => (tr!("result-title"), Pace::Still),
            State::Disconnected(_) => (tr!("online-disconnected"), Pace::Still),
            _ => (title, Pace::Playing),
        };
        let (menu, is_playing) = (WindowNeeds::menu(title), pace == Pace::Playing);
        WindowNeeds {
            // The other player may do something at any moment.
            pace: if self.live.is_online() && !is_playing { Pace::Animated } else { pace },
            cursor: if is_playing { staging.cursor } else { menu.cursor },
            tune: if is_playing || matches!(self.state, State::Paused(_)) {
                staging.tune
            } else {
                menu.tune
            },
            ..menu
        }
    }

    fn handle(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        self.has_mouse |= *signal == Signal::PointerMoved;
        let is_choosing = self.mode.staging(&self.live, shell).is_choosing;
        let has_card = is_choosing
            || matches!(
                self.state,
                State::Paused(_) | State::Ended { .. } | State::Disconnected(_)
            );
        let is_own_pause = matches!(self.state, State::Paused(_)) && !self.live.is_online();
        if !self.tapping.admits(signal, has_card) && has_card && !is_own_pause {
            return Transition::Stay;
        }
        let is_retry = self.is_retry(signal);
        let choice = match &mut self.state {
            State::Paused(_)
                if signal.is_back() || (signal.is(Control::Pause) && signal.nav().is_none()) =>
            {
                Some(Choice::Resume)
            }
            _ if signal.is_trial_key() && self.live.role == Role::Designer => Some(Choice::Quit),
            State::Paused(dialog) => dialog.respond(signal, shell),
            _ if is_retry => Some(Choice::Restart),
            State::Ended { .. } | State::Disconnected(_) if signal.is_back() => Some(Choice::Quit),
            State::Ended { epilogues, .. } if !epilogues.is_empty() => None,
            State::Ended { dialog, .. } | State::Disconnected(dialog) => {
                dialog.respond(signal, shell)
            }
            State::Ending { .. } => None,
            _ => return self.handle_in_play(signal, shell),
        };
        choice.map_or(Transition::Stay, |choice| self.choose(choice, shell))
    }

    fn update(&mut self, elapsed: Duration, shell: &mut Shell) -> Transition {
        self.tapping.pass(elapsed);
        self.follow_line(elapsed, shell);
        if !self.live.is_online() && self.live.watch_files(elapsed, shell) {
            self.mode.begin(&self.live);
            if !matches!(self.state, State::Paused(_)) {
                self.state = State::Running;
            }
        }
        let mut transition = Transition::Stay;
        match &mut self.state {
            State::Ending { left: Ticks::ZERO } => {
                let (mut dialog, epilogues) =
                    (Dialog::new(self.result(shell)), self.mode.epilogues(&self.live, shell));
                dialog.show(0.0);
                self.show(State::Ended { dialog, waited: Duration::ZERO, epilogues }, shell);
            }
            State::Running | State::SeekingContact | State::Ending { .. } => {
                self.run(elapsed, shell)
            }
            &mut State::Resuming { left } => self.count_down(left, elapsed, shell),
            State::Ended { waited, .. }
                if *waited > BOT_PATIENCE && self.live.role == Role::Spectator =>
            {
                self.go_on(Onwards::Proceed, shell);
            }
            State::Ended { dialog, waited, .. } => {
                *waited += elapsed;
                dialog.show(waited.div_duration_f32(COUNTING));
                self.renew_card(shell);
            }
            State::Paused(_) | State::Stepping | State::Disconnected(_) => {}
        }
        if let State::Ended { epilogues, .. } = &mut self.state
            && self.tapping.has_stopped()
        {
            transition = epilogues.pop().unwrap_or(transition);
        }
        match self.state {
            State::Running | State::SeekingContact | State::Ending { .. } => {
                self.end_frame(elapsed, shell)
            }
            _ => self.live.source.end_frame(elapsed),
        }
        // The other machine must have the last tick before this one goes.
        let may_leave = self
            .live
            .source
            .line()
            .is_none_or(|line| line.is_settled() || line.trouble().is_some());
        if may_leave && shell.harness.is_out_of_time() {
            shell.ending.get_or_insert(Ok(()));
        }
        transition
    }

    /// The line is kept up, and the other player cannot resume without this one.
    fn update_covered(&mut self, elapsed: Duration, shell: &mut Shell) {
        let Some(line) = self.live.source.line_mut() else { return };
        let received = line.receive(elapsed, &mut shell.harness);
        shell.check(received);
        if matches!(self.state, State::Paused(_)) {
            self.set_paused(true, shell);
        }
        self.live.source.end_frame(elapsed);
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        let staging = self.mode.staging(&self.live, shell);
        // The overlay shows the ticks themselves.
        let between = if self.overlay.is_some() || self.is_still {
            Between::LATEST
        } else {
            self.clock.between()
        };
        canvas.styled(|canvas| self.mode.draw(canvas, &self.live, shell, between));
        if let Some(overlay) = &self.overlay {
            overlay.draw(canvas, &self.live.game().scene(), staging.camera, shell);
        }
        match &self.state {
            State::Paused(dialog) | State::Ended { dialog, .. } | State::Disconnected(dialog) => {
                dialog.draw(canvas)
            }
            &State::Resuming { left } => {
                canvas.icon(Art::DISC, CANVAS / 2.0, 2.2, INK.faded(0.6));
                canvas.text(
                    &beats(left).to_string(),
                    CANVAS / 2.0,
                    Type::new(Size::Huge).centred(),
                );
            }
            State::Running if self.has_mouse => pause::draw_button(canvas, shell.controls.pointer),
            _ => {}
        }
        match (&self.state, self.live.game(), self.live.source.line()) {
            (State::Ended { .. }, AnyGame::Migration(run), _) => {
                draw_story(canvas, run, shell.store.records().next_unlock(0))
            }
            (State::Disconnected(_), ..) | (.., None) => {}
            (.., Some(line)) => {
                let other = self.live.spec.people()[0].other();
                line_status::draw(
                    canvas,
                    line,
                    &self.live.name(other, shell),
                    staging.spare_corner,
                );
            }
        }
    }

    fn uncover(&mut self, shell: &mut Shell) {
        self.renew_card(shell);
    }

    fn close(&mut self, shell: &mut Shell) {
        self.live.save(shell);
    }
}

fn beats(left: Duration) -> u32 {
    left.div_duration_f32(BEAT).ceil() as u32
}

/// Unlike `Signal::is`, it counts the repeats of a key that is held.
fn is_held_down(signal: &Signal, control: Control, shell: &Shell) -> bool {
    signal.key().is_some_and(|key| shell.settings().keys.keys(control).any(|it| it == key.scan))
}
