//! What the other machine does to a session.

use std::time::Duration;

use language::tr;

use super::{Session, State};
use crate::driver::Onwards;
use crate::play::mode::Choice;
use crate::terminal::complain;
use crate::ui::paint::palette::CREAM;
use crate::ui::shell::Shell;
use crate::ui::widget::{Card, Dialog};

impl Session {
    /// Brings the state into line with what either player, or the network, has done.
    pub(super) fn follow_line(&mut self, elapsed: Duration, shell: &mut Shell) {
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
}
