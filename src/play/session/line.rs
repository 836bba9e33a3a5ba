//! What the other machine does to a session.

use std::time::Duration;

use language::tr;
use rules::game::SeatId;
use storage::Control;

use super::{Session, State};
use crate::driver::Onwards;
use crate::net::{Room, Trouble};
use crate::play::mode::Choice;
use crate::terminal::complain;
use crate::ui::controls::{Nav, Signal};
use crate::ui::paint::palette::{CREAM, MIST};
use crate::ui::screen::Transition;
use crate::ui::shell::Shell;
use crate::ui::widget::{Card, Dialog};

/// A press of pause this soon after the other player's was meant to pause too.
const CROSSING: Duration = Duration::from_secs(1);

/// Who brought the pause card up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pauser {
    ThisPlayer,
    /// Or their silence, so long ago.
    TheOther(Duration),
}

impl Session {
    /// Brings the state into line with what either player, or the network, has done.
    pub(super) fn follow_line(&mut self, elapsed: Duration, shell: &mut Shell) -> Transition {
        self.receive(shell);
        if let Pauser::TheOther(since) = &mut self.pauser {
            *since += elapsed;
        }
        let is_in_play =
            self.is_paused() || matches!(self.state, State::Running | State::Resuming { .. });
        let Some(line) = self.live.source.line_mut() else { return Transition::Stay };
        if is_in_play && !line.is_over() && shell.room.as_ref().is_some_and(Room::is_silent) {
            line.set_paused(true);
        }
        let (has_asked, has_result, is_paused) =
            (line.have_asked_to_go_on(), line.has_result(), line.is_paused());
        match (&self.state, line.trouble().cloned()) {
            (State::Disconnected(_), _) => {}
            _ if is_in_play && has_result => {
                self.live.source.catch_up().into_iter().for_each(|it| self.present(&it, shell));
            }
            (State::Ending { .. }, Some(_)) if has_result => {}
            (_, Some(Trouble::Withdrew)) => {
                let name = self.live.name(self.other_seat(), shell);
                shell.notices.tell(tr!("online-withdrew", name));
                return Transition::Back;
            }
            (State::Ended { .. }, Some(_)) if has_result && !has_asked[0] => {}
            (_, Some(trouble)) => self.disconnect(&trouble, shell),
            (State::Running | State::Resuming { .. }, None) if is_paused => {
                self.pause(Pauser::TheOther(Duration::ZERO), shell)
            }
            (State::Paused(_) | State::Asking(_), None) if !is_paused => {
                shell.wants_attention = true;
                self.resume(shell);
            }
            (State::Paused(_), None) => self.renew_card(shell),
            (State::Ended { .. }, None) if has_asked == [true; 2] => {
                shell.wants_attention = true;
                self.go_on(Onwards::Proceed, shell);
            }
            _ => {}
        }
        Transition::Stay
    }

    /// Another screen lies over this one, so the other player cannot resume.
    pub(super) fn hold_line(&mut self, shell: &mut Shell) {
        self.receive(shell);
        let is_paused = self.is_paused();
        if let Some(line) = self.live.source.line_mut().filter(|_| is_paused) {
            line.set_paused(true);
        }
        self.live.send(shell);
    }

    /// Whether a `signal` may be acted on. A card can come up under hands that are still playing.
    pub(super) fn admits_online(&mut self, signal: &Signal, has_card: bool) -> bool {
        let is_meant = self.tapping.admits_from_play(signal, has_card);
        match self.pauser {
            _ if !self.is_paused() => is_meant || !has_card,
            Pauser::ThisPlayer => is_meant || signal.nav().and_then(Nav::direction).is_some(),
            Pauser::TheOther(since) if signal.is(Control::Pause) || signal.is_back() => {
                is_meant && since > CROSSING
            }
            Pauser::TheOther(_) => is_meant && !signal.is_space(),
        }
    }

    pub(super) fn other_seat(&self) -> SeatId {
        self.live.spec.people()[0].other()
    }

    fn receive(&mut self, shell: &mut Shell) {
        if self.live.receive(shell) {
            self.start_filming();
            shell.wants_attention = true;
        }
    }

    fn disconnect(&mut self, trouble: &Trouble, shell: &mut Shell) {
        complain(trouble);
        self.live.save(shell);
        let card = Card::new(tr!("online-disconnected")).note(trouble.translated(), CREAM, 3);
        let card =
            if self.live.is_saving() { card.note(tr!("online-saved"), MIST, 2) } else { card };
        let is_host = self.other_seat() == SeatId::SECOND;
        let way_out = if is_host { tr!("online-to-lobby") } else { tr!("quit") };
        self.show(State::Disconnected(Dialog::new(card.button(Choice::Quit, way_out))), shell);
    }
}
