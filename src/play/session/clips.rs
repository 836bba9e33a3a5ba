//! The clips that a session offers.

use language::tr;
use rules::game::{Event, SeatId};

use super::Session;
use crate::driver::Film;
use crate::play::clip::{self, Clip, Highlights, ReplayScreen};
use crate::play::mode::Choice;
use crate::ui::screen::Transition;
use crate::ui::shell::Shell;
use crate::ui::widget::Card;

impl Session {
    /// A level, a match or a Migration begins.
    pub(super) fn start_filming(&mut self) {
        self.live.source.load_reel();
        self.highlights = Highlights::default();
    }

    pub(super) fn film(&mut self, events: &[Event], shell: &Shell) {
        if let Some(reel) = self.live.source.reel() {
            // The computer's volleys are shown only to someone who is watching it play.
            let people = self.live.spec.people();
            let is_ours = |event: &&Event| match event {
                Event::Volley { by, .. } => people.is_empty() || people.contains(by),
                _ => false,
            };
            let is_choosing = self.mode.staging(&self.live, shell).is_choosing;
            self.highlights.follow(events.iter().filter(is_ours), reel, is_choosing);
        }
    }

    pub(super) fn save_clip(&self, shell: &mut Shell) {
        match self.live.source.reel().map(|reel| self.highlights.latest(reel)) {
            Some(Some(film)) => clip::save(self.clip_of(film, shell), shell),
            Some(None) => {}
            None => shell.notices.tell(tr!("clip-not-here")),
        }
    }

    pub(super) fn with_best_volley(&self, card: Card<Choice>) -> Card<Choice> {
        let Some((haul, _)) = self.highlights.best_volley() else { return card };
        let label = match haul.bricks {
            0 => tr!("clip-best-birds", birds = haul.birds),
            bricks => tr!("clip-best-bricks", bricks),
        };
        card.button(Choice::WatchVolley, label)
    }

    pub(super) fn watch_best_volley(&self, shell: &Shell) -> Transition {
        let tune = self.mode.staging(&self.live, shell).tune;
        self.highlights.best_volley().map_or(Transition::Stay, |(_, film)| {
            Transition::open(ReplayScreen::new(self.clip_of(film.clone(), shell), tune))
        })
    }

    fn clip_of(&self, film: Film, shell: &Shell) -> Clip {
        Clip { film, names: SeatId::BOTH.map(|seat| self.live.name(seat, shell)) }
    }
}
