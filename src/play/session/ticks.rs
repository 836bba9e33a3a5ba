//! Plays the ticks that are due, and shows and stores what each did.

use std::time::{Duration, Instant};

use rules::game::{Event, Game, Input, SeatId};
use storage::Percent;

use super::{LINGER, Session, State};
use crate::driver::Worker;
use crate::play::rumble::rumble_of;
use crate::ui::audio::Cue;
use crate::ui::shell::Shell;
use crate::view::cues;

/// A frame stops catching up after this long, so that a huge flock leaves the window alive.
const TICK_BUDGET: Duration = Duration::from_millis(25);

impl Session {
    /// Two machines keep one pace, so they ignore the game speed and slow motion.
    pub(super) fn run(&mut self, elapsed: Duration, shell: &mut Shell) {
        let tempo = self.mode.staging(&self.live, shell).tempo
            * self.live.source.worker().map_or(1.0, Worker::tempo);
        let due = if let Some(room) = &shell.room {
            // Without any time in which the game went on while the window was held up.
            let is_running = matches!(self.state, State::Running);
            self.clock.advance(if is_running { room.elapsed() } else { elapsed }, Percent(100))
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
                    self.film(&[], shell);
                    self.is_still = false;
                }
                State::Running | State::SeekingContact if !shell.harness.is_out_of_time() => {
                    self.tick(shell)
                }
                _ => break,
            }
        }
    }

    pub(super) fn tick(&mut self, shell: &mut Shell) {
        self.is_still = true;
        if !self.live.source.is_ready() {
            return;
        }
        let is_stepped = !matches!(self.state, State::Running);
        let modes = shell.settings().button_modes;
        let is_aided = shell.settings().is_assisted() || modes.are_an_aid_in(self.live.game());
        self.live.heed_settings(is_stepped || is_aided, shell);

        let (people, is_pressed) = (self.live.spec.people(), self.birds_button.next_tick());
        let mut inputs = if self.mode.staging(&self.live, shell).holds_bots {
            vec![Input::default(); self.live.spec.seats.len()]
        } else {
            let person = |seat| {
                if people.contains(&seat) { self.mode.input(seat, shell) } else { Input::default() }
            };
            self.live.source.inputs(person)
        };
        for &seat in &people {
            inputs[seat.0] =
                self.latches[seat.0].work(inputs[seat.0], modes, self.live.game(), seat);
        }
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
    pub(super) fn present(&mut self, events: &[Event], shell: &mut Shell) {
        self.is_still = false;
        self.live.record(events, shell);
        self.mode.follow(&self.live, events, shell);
        self.film(events, shell);
        self.excitement.follow(events);
        cues::play(events, self.mode.staging(&self.live, shell).camera, &mut shell.audio);
        if !self.live.spec.people().is_empty() {
            events.iter().filter_map(rumble_of).for_each(|rumble| shell.rumble(rumble));
        }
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

    pub(super) fn end_frame(&mut self, elapsed: Duration, shell: &mut Shell) {
        if let Some(command) = self.mode.end_frame(elapsed, &self.live, shell) {
            self.live.source.obey(command);
        }
        self.live.source.end_frame(elapsed);
    }
}
