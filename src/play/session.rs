//! The life of any game in the window: running, paused, counting down, stepping and ending.

use std::time::{Duration, Instant};

use language::tr;
use rules::game::{Event, Game, SeatId, Ticks};
use storage::{Control, Percent};

use super::mode::{Choice, GameMode, Reload, Role};
use crate::pages::help::Help;
use crate::pages::settings::SettingsScreen;
use crate::ui::audio::Cue;
use crate::ui::clock::{Between, Clock};
use crate::ui::controls::{Nav, Signal, Taps};
use crate::ui::paint::palette::INK;
use crate::ui::paint::{Art, CANVAS, Canvas, Shade, Size, Type};
use crate::ui::screen::{Pace, Screen, Transition, WindowNeeds};
use crate::ui::shell::Shell;
use crate::ui::widget::{Card, Dialog};
use crate::view::cues;
use crate::view::overlay::Overlay;

pub const BEAT: Duration = Duration::from_millis(500);
pub const BEATS: u32 = 3;
/// From the last tick to the result: time to see what happened, and to let go of the keys.
pub const LINGER: Ticks = Ticks::from_seconds(1.3);
/// How long a result takes to count up.
pub const COUNTING: Duration = Duration::from_millis(1_200);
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
    Ending {
        left: Ticks,
        result: Card<Choice>,
    },
    Ended {
        dialog: Dialog<Choice>,
        waited: Duration,
    },
}

pub struct Session<M> {
    mode: M,
    state: State,
    clock: Clock,
    overlay: Option<Overlay>,
    birds_button: Taps,
}

impl<M: GameMode> Session<M> {
    pub fn new(mode: M, shell: &mut Shell) -> Self {
        let outcome = shell.driver.begin(mode.game());
        shell.check_driver(outcome);
        Self {
            mode,
            state: State::Running,
            clock: Clock::default(),
            overlay: None,
            birds_button: Taps::default(),
        }
    }

    pub fn after_countdown(mut self, shell: &mut Shell) -> Self {
        self.resume(shell);
        self
    }

    fn pause(&mut self, shell: &mut Shell) {
        self.mode.suspend(shell);
        shell.controls.change_screen();
        let card = Card::new(tr!("pause-title"))
            .button(Choice::Resume, tr!("pause-resume"))
            .button(Choice::Restart, self.mode.restart_label())
            .button(Choice::Help, tr!("help"))
            .button(Choice::Settings, tr!("settings"))
            .button(Choice::Quit, self.mode.way_out().0);
        self.state = State::Paused(Dialog::new(card));
    }

    fn resume(&mut self, shell: &mut Shell) {
        shell.controls.change_screen();
        self.state = match self.mode.role() {
            _ if self.mode.is_choosing() => State::Running,
            Role::Player | Role::Designer => {
                shell.sound(Cue::Countdown);
                State::Resuming { left: BEAT * BEATS }
            }
            Role::Spectator | Role::Visitor => State::Running,
        };
    }

    fn choose(&mut self, choice: Choice, shell: &mut Shell) -> Transition {
        match choice {
            Choice::Help => return Transition::open(Help::new()),
            Choice::Settings => return Transition::open(SettingsScreen::new()),
            Choice::Quit => return self.mode.way_out().1,
            Choice::Share => self.mode.share(shell),
            Choice::Resume => self.resume(shell),
            Choice::Restart => self.begin(M::restart, shell),
            Choice::Proceed => self.begin(M::proceed, shell),
        }
        Transition::Stay
    }

    fn begin(&mut self, how: fn(&mut M, &mut Shell), shell: &mut Shell) {
        how(&mut self.mode, shell);
        shell.change_scene();
        self.state = State::Running;
    }

    fn handle_in_play(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        let role = self.mode.role();
        let is_stepping = matches!(self.state, State::Stepping);
        if role == Role::Designer && signal.nav() == Some(Nav::Back) {
            return Transition::Back;
        } else if signal.is(Control::Overlay) {
            self.overlay = self.overlay.is_none().then(Overlay::new);
            if is_stepping {
                self.state = State::Running;
            }
        } else if self.overlay.is_some() && is_step_key(signal, shell) {
            self.state = State::Stepping;
            self.tick(shell);
            self.mode.end_frame(Duration::ZERO, shell);
        } else if is_stepping && signal.is(Control::Pause) {
            self.state = State::Running;
        } else if signal.is(Control::Pause)
            || (*signal == Signal::Interrupted && role != Role::Spectator && !is_stepping)
        {
            self.pause(shell);
        } else if signal.is(Control::Birds) {
            self.birds_button.add();
        } else {
            self.mode.handle(signal, shell);
        }
        Transition::Stay
    }

    fn run(&mut self, elapsed: Duration, shell: &mut Shell) {
        let start = Instant::now();
        for _ in
            0..self.clock.advance(elapsed.mul_f32(self.mode.tempo()), shell.settings().game_speed)
        {
            if shell.ending.is_some() || start.elapsed() > TICK_BUDGET {
                break;
            }
            match &mut self.state {
                State::Ending { left, .. } => {
                    left.count_down();
                    self.mode.linger();
                }
                _ => self.tick(shell),
            }
        }
        self.mode.end_frame(elapsed, shell);
    }

    fn tick(&mut self, shell: &mut Shell) {
        let events = self.advance(shell);
        self.present(&events, shell);
    }

    fn advance(&mut self, shell: &mut Shell) -> Vec<Event> {
        let settings = shell.settings();
        let is_stepping = matches!(self.state, State::Stepping);
        if is_stepping || settings.aim_line || settings.game_speed < Percent(100) {
            self.mode.note_assistance();
        }
        let mut inputs = self.mode.inputs(shell);
        let (is_pressed, people) = (self.birds_button.next_tick(), self.mode.people());
        // A spectator's press goes to a bot.
        for (seat, input) in inputs.iter_mut().enumerate() {
            input.birds = is_pressed && (people.is_empty() || people.contains(&SeatId(seat)));
        }
        shell.controls.end_tick();
        let outcome = self.mode.advance(&inputs, &mut shell.driver);
        shell.check_driver(outcome)
    }

    fn present(&mut self, events: &[Event], shell: &mut Shell) {
        self.mode.present(events, shell);
        cues::play(events, self.mode.camera(), &mut shell.audio);
        if let Some(overlay) = &mut self.overlay {
            overlay.follow(events);
        }
        if let Some(result) = self.mode.result() {
            self.state = State::Ending { left: LINGER, result };
        }
    }
}

impl<M: GameMode> Screen for Session<M> {
    fn window_needs(&self, _shell: &Shell) -> WindowNeeds {
        let tune = self.mode.tune();
        match self.state {
            State::Paused(_) => {
                WindowNeeds { pace: Pace::Paused, tune, ..WindowNeeds::menu(tr!("pause-title")) }
            }
            State::Stepping => WindowNeeds { pace: Pace::Paused, ..WindowNeeds::menu(M::title()) },
            State::Ended { waited, .. } if waited < 2 * COUNTING => {
                WindowNeeds { pace: Pace::Animated, ..WindowNeeds::menu(tr!("result-title")) }
            }
            State::Ended { .. } => WindowNeeds::menu(tr!("result-title")),
            State::Running | State::Resuming { .. } | State::Ending { .. } => WindowNeeds {
                pace: Pace::Playing,
                cursor: self.mode.cursor(),
                tune,
                ..WindowNeeds::menu(M::title())
            },
        }
    }

    fn handle(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        let choice = match &mut self.state {
            State::Paused(_)
                if signal.is_back() || (signal.is(Control::Pause) && signal.nav().is_none()) =>
            {
                Some(Choice::Resume)
            }
            _ if signal.is_trial_key() && self.mode.role() == Role::Designer => Some(Choice::Quit),

            State::Running
            | State::Resuming { .. }
            | State::Ending { .. }
            | State::Ended { .. }
                if self.mode.is_retry(signal) =>
            {
                Some(Choice::Restart)
            }
            State::Ended { .. } if signal.is_back() => Some(Choice::Quit),
            State::Paused(dialog) | State::Ended { dialog, .. } => dialog.respond(signal, shell),
            State::Ending { .. } => None,
            State::Running | State::Resuming { .. } | State::Stepping => {
                return self.handle_in_play(signal, shell);
            }
        };
        choice.map_or(Transition::Stay, |choice| self.choose(choice, shell))
    }

    fn update(&mut self, elapsed: Duration, shell: &mut Shell) -> Transition {
        if self.mode.watch_files(elapsed, shell) == Reload::Restarted
            && !matches!(self.state, State::Paused(_))
        {
            self.state = State::Running;
        }
        match &mut self.state {
            State::Ending { left: Ticks::ZERO, result } => {
                let mut dialog = Dialog::new(result.clone());
                dialog.show(0.0);
                self.state = State::Ended { dialog, waited: Duration::ZERO };
                shell.controls.change_screen();
                return self.mode.screen_before_result(shell);
            }
            State::Running | State::Ending { .. } => self.run(elapsed, shell),
            &mut State::Resuming { left } => {
                let later = count_down(left, elapsed, &self.mode, shell);
                self.state = later.map_or(State::Running, |left| State::Resuming { left });
            }
            State::Ended { dialog, waited } => {
                *waited += elapsed;
                dialog.show(waited.div_duration_f32(COUNTING));
                if *waited > BOT_PATIENCE && self.mode.role() == Role::Spectator {
                    self.begin(M::proceed, shell);
                } else {
                    return self.mode.screen_before_result(shell);
                }
            }
            State::Paused(_) | State::Stepping => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        // The overlay shows the ticks themselves.
        let between = if self.overlay.is_some() { Between::LATEST } else { self.clock.between() };
        canvas.styled(|canvas| self.mode.draw(canvas, shell, between));
        if let Some(overlay) = &self.overlay {
            let (scene, camera) = (self.mode.game().scene(), self.mode.camera());
            overlay.draw(canvas, &scene, camera, shell.frame_time, &shell.key_for(Control::Step));
        }
        match &self.state {
            State::Paused(dialog) => dialog.draw(canvas),
            State::Ended { dialog, .. } => {
                dialog.draw(canvas);
                self.mode.draw_beside_result(canvas, shell);
            }

            &State::Resuming { left } => draw_countdown(canvas, left),
            State::Running | State::Stepping | State::Ending { .. } => {}
        }
    }

    fn close(&mut self, shell: &mut Shell) {
        self.mode.suspend(shell);
    }
}

pub fn draw_countdown(canvas: &mut Canvas, left: Duration) {
    canvas.icon(Art::DISC, CANVAS / 2.0, 2.2, INK.faded(0.6));
    canvas.text(&beats(left).to_string(), CANVAS / 2.0, Type::new(Size::Huge).centred());
}

/// What is left of the countdown to play, if any.
pub fn count_down(
    left: Duration,
    elapsed: Duration,
    mode: &impl GameMode,
    shell: &mut Shell,
) -> Option<Duration> {
    let later = left.saturating_sub(elapsed);
    if later.is_zero() {
        // Everything is where it was left, so the pointer goes to the paddle.
        if let Some(home) = mode.pointer_home(shell) {
            (shell.controls.pointer, shell.pointer_goal) = (home, Some(home));
        }
        shell.controls.end_tick();
        return None;
    } else if beats(later) != beats(left) {
        shell.sound(Cue::Countdown);
    }
    Some(later)
}

fn beats(left: Duration) -> u32 {
    left.div_duration_f32(BEAT).ceil() as u32
}

/// Unlike other controls, it repeats while held.
fn is_step_key(signal: &Signal, shell: &Shell) -> bool {
    signal
        .key()
        .is_some_and(|key| shell.settings().keys.keys(Control::Step).any(|it| it == key.scan))
}
