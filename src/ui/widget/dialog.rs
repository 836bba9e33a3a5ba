//! A card that is waiting for an answer.

use super::card::Card;
use super::focus::Focus;
use crate::ui::controls::Signal;
use crate::ui::paint::Canvas;
use crate::ui::shell::Shell;

pub struct Dialog<A> {
    card: Card<A>,
    focus: Focus,
}

impl<A: Copy> Dialog<A> {
    /// The first button has the focus.
    pub fn new(card: Card<A>) -> Self {
        Self { card, focus: Focus::default() }
    }

    /// The same card, worded afresh. The focus stays where it is.
    pub fn renew(&mut self, mut card: Card<A>) {
        card.shown = self.card.shown;
        self.card = card;
    }

    /// Counts its figures up to this `share`.
    pub fn show(&mut self, share: f32) {
        self.card.shown = share.min(1.0);
    }

    pub fn respond(&mut self, signal: &Signal, shell: &mut Shell) -> Option<A> {
        self.focus.respond(&self.card.items(), signal, shell).map(|(action, _)| action)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.card.draw(canvas, self.focus);
    }
}
