//! Breakout in turns. Each player has a run of their own, and hands over on losing a life or
//! clearing a level.

use serde::Serialize;

use super::run::Run;
use super::{Checksum, Command, Event, Game, Input, Outcome, Scene, SeatId, Ticks};

pub const MOST_PLAYERS: usize = 4;
/// Time to see what happened, and to pass the controls on.
const HANDOVER: Ticks = Ticks::from_seconds(1.5);

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Turns {
    runs: Vec<Run>,
    /// Whose turn it is, from 0.
    player: usize,
    /// Until the next turn begins, once this one is over.
    handover: Option<Ticks>,
}

impl Turns {
    /// Everyone starts from the same `run`, down to its seed.
    pub fn new(run: Run, players: usize) -> Self {
        Self { runs: vec![run; players], player: 0, handover: None }
    }

    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    pub fn player(&self) -> usize {
        self.player
    }

    /// Of the player whose turn it is.
    pub fn run(&self) -> &Run {
        &self.runs[self.player]
    }

    pub fn is_handing_over(&self) -> bool {
        self.handover.is_some()
    }

    /// The one with the most points, unless that is shared.
    pub fn leader(&self) -> Option<usize> {
        let most = self.runs.iter().map(|run| run.board().points()).max()?;
        let mut leaders =
            (0..self.runs.len()).filter(|&player| self.runs[player].board().points() == most);
        leaders.next().filter(|_| leaders.next().is_none())
    }

    /// The next in order who has anything left to play. It may be the same one again.
    fn next_player(&self) -> Option<usize> {
        let mut in_order = (1..=self.runs.len()).map(|step| (self.player + step) % self.runs.len());
        let is_left =
            |player: &usize| matches!(self.runs[*player].outcome(), None | Some(Outcome::Cleared));
        in_order.find(is_left)
    }

    fn hand_over(&mut self) -> Option<Event> {
        self.runs[self.player].obey(Command::NextLevel);
        (self.player, self.handover) = (self.next_player()?, None);
        Some(Event::TurnBegan { player: self.player })
    }
}

/// It has one seat, which the players share.
impl Game for Turns {
    fn step(&mut self, inputs: &[Input]) -> Vec<Event> {
        if let Some(left) = &mut self.handover {
            return Vec::from_iter(left.count_down().then(|| self.hand_over()).flatten());
        }
        let run = &mut self.runs[self.player];
        let lives_lost = run.board().tally.lives_lost;
        let events = run.step(inputs);
        if run.outcome().is_some() || run.board().tally.lives_lost > lives_lost {
            self.handover = Some(HANDOVER);
        }
        events
    }

    fn scene(&self) -> Scene {
        self.run().scene()
    }

    fn checksum(&self) -> Checksum {
        Checksum::of(self)
    }

    fn outcome(&self) -> Option<Outcome> {
        let verdict = || self.leader().map_or(Outcome::Draw, |player| Outcome::Won(SeatId(player)));
        self.next_player().is_none().then(verdict)
    }
}

#[cfg(test)]
mod tests {
    use physics::random::Seed;

    use super::*;
    use crate::game::Steer;
    use crate::game::birds::Presence;
    use crate::game::breakout::Setup;
    use crate::level::built_in;

    #[test]
    fn each_lost_life_passes_the_turn_until_nobody_has_one_left() {
        let run =
            Run::new(built_in::campaign().into(), 4, Setup::default(), Presence::Away, Seed(1));
        let (mut game, mut order) = (Turns::new(run, 3), Vec::new());
        while game.outcome().is_none() {
            for event in
                game.step(&[Input { fire: true, steer: Steer::push(-1.0), ..Input::default() }])
            {
                if let Event::TurnBegan { player } = event {
                    order.push(player);
                }
            }
        }
        assert_eq!(order, [0, 1, 2].repeat(5)[1..]);
        assert!(game.runs.iter().all(|run| run == game.run()) && game.leader().is_none());
    }
}
