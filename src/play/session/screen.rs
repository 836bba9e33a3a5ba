//! A session as a screen: what each state makes of a signal and a frame, and how it is drawn.

use std::time::Duration;

use language::tr;
use rules::game::{AnyGame, Game, Ticks};
use storage::Control;

use super::{Session, State, beats};
use crate::driver::Onwards;
use crate::net::{Netplay, Room};
use crate::play::live::Role;
use crate::play::mode::Choice;
use crate::play::{line_status, pause};
use crate::ui::clock::Between;
use crate::ui::controls::Signal;
use crate::ui::paint::palette::INK;
use crate::ui::paint::{Art, CANVAS, Canvas, Shade, Size, Type};
use crate::ui::screen::{Pace, Screen, Transition, WindowNeeds};
use crate::ui::shell::Shell;
use crate::ui::widget::Dialog;
use crate::view::migration::draw_story;

/// How long a result takes to count up.
const COUNTING: Duration = Duration::from_millis(1_200);
const BOT_PATIENCE: Duration = Duration::from_millis(2_500);

impl Screen for Session {
    fn window_needs(&self, shell: &Shell) -> WindowNeeds {
        let (staging, title) =
            (self.mode.staging(&self.live, shell), self.live.spec.title().translated());
        let is_par_awaited = self.live.recorder.as_ref().is_some_and(|it| it.par.is_awaited());
        let (title, pace) = match self.state {
            State::Paused(_) | State::Asking(_) => (tr!("pause-title"), Pace::Paused),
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
            // A result keeps its place's tune, which then goes on into the next level.
            tune: staging.tune,
            swell: if is_playing { self.excitement.swell(self.live.game()) } else { menu.swell },
            ..menu
        }
    }

    fn handle(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        self.has_mouse |= *signal == Signal::PointerMoved;
        if (signal.nav().is_none() || !self.has_card(shell))
            && self.is_asked_for(Control::Clip, signal, shell)
        {
            self.save_clip(shell);
            return Transition::Stay;
        }
        let has_card = self.has_card(shell);
        let is_admitted = if self.live.is_online() {
            self.admits_online(signal, has_card)
        } else {
            self.tapping.admits(signal, has_card) || !has_card || self.is_paused()
        };
        if !is_admitted {
            return Transition::Stay;
        }
        let is_retry = self.is_retry(signal, shell);
        let is_pause = self.is_asked_for(Control::Pause, signal, shell);
        let choice = match &mut self.state {
            State::Paused(_) | State::Asking(_)
                if signal.is_back() || (is_pause && signal.nav().is_none()) =>
            {
                Some(Choice::Resume)
            }
            _ if signal.is_trial_key() && self.live.role == Role::Designer => Some(Choice::Quit),
            State::Paused(dialog) | State::Asking(dialog) => dialog.respond(signal, shell),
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
        if let leaving @ Transition::Back = self.follow_line(elapsed, shell) {
            return leaving;
        }
        if !self.live.is_online() && self.live.watch_files(elapsed, shell) {
            self.mode.begin(&self.live);
            self.start_filming();
            if !self.is_paused() {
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
            State::Paused(_) | State::Asking(_) | State::Stepping | State::Disconnected(_) => {}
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
        self.live.send(shell);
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

    fn update_covered(&mut self, _elapsed: Duration, shell: &mut Shell) {
        self.hold_line(shell);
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
            State::Paused(dialog)
            | State::Asking(dialog)
            | State::Ended { dialog, .. }
            | State::Disconnected(dialog) => dialog.draw(canvas),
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
        match (&self.state, self.live.game(), self.live.source.line().zip(shell.room.as_ref())) {
            (State::Ended { .. }, AnyGame::Migration(run), _) => {
                draw_story(canvas, run, shell.store.records())
            }
            (State::Disconnected(_), ..) | (.., None) => {}
            (.., Some((line, room))) => {
                line_status::draw(
                    canvas,
                    line,
                    room,
                    &self.live.name(self.other_seat(), shell),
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
        shell.room.iter_mut().for_each(Room::leave_game);
    }

    fn netplay(&mut self) -> Option<&mut Netplay<AnyGame>> {
        self.live.source.line_mut()
    }
}
