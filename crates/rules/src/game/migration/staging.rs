//! Short cuts through a run, with which the tests of every crate set a scene.

use super::*;

impl Migration {
    /// As if the stage had been played to its end.
    pub fn win_stage(&mut self) {
        self.journey.choice = None;
        self.board.phase = Phase::Cleared;
        self.arrive();
    }

    pub fn pick(&mut self, pick: u8) -> Vec<Event> {
        self.step(&[Input { pick: Some(pick), ..Input::default() }])
    }

    /// Wins the stage, takes just these `perks` and no cross, and goes the first way.
    pub fn go_on_with(&mut self, perks: &[Perk]) {
        self.win_stage();
        let offer = Choice::Perks { offers: perks.into(), picks: perks.len() };
        self.journey.choice = Some(if perks.is_empty() { Choice::Fork } else { offer });
        while self.journey.choice.is_some() {
            self.pick(0);
        }
    }
}
