//! What Pong and Versus share: who the two players are, and the tally between them.

use language::tr;
use rules::bot::PlayerKind;
use rules::game::SeatId;
use storage::{Achievement, Rivalry, Sport};

use crate::ui::audio::Cue;
use crate::ui::shell::Shell;

#[derive(Clone, Debug)]
pub struct Duel {
    sport: Sport,
    /// By seat.
    pub players: [PlayerKind; 2],
    pub names: [String; 2],
    /// Wins against each other, once a match between two people is over.
    tally: Option<[u32; 2]>,
}

impl Duel {
    /// Two people go by the names in the settings, or else by these `usual` ones.
    pub fn new(sport: Sport, players: [PlayerKind; 2], usual: [String; 2], shell: &Shell) -> Self {
        let names = [0, 1].map(|seat| {
            match (players[seat], players[1 - seat], shell.settings().names[seat].as_str()) {
                (PlayerKind::Computer(skill), ..) => skill.title().translated(),
                (_, PlayerKind::Computer(_), _) => tr!("you"),
                (.., "") => usual[seat].clone(),
                (.., name) => name.into(),
            }
        });
        Self { sport, players, names, tally: None }
    }

    /// The seats of the people at this machine.
    pub fn people(&self) -> Vec<SeatId> {
        (0..2).filter(|&seat| self.players[seat] == PlayerKind::Human).map(SeatId).collect()
    }

    /// Call once for each match.
    pub fn finish(&mut self, winner: SeatId, shell: &mut Shell) {
        if self.players.iter().all(|player| player.skill().is_none()) {
            shell.store.record(Achievement::Duel(Rivalry::of_match(
                self.sport,
                self.names.clone(),
                winner.0,
            )));
            self.tally = shell.store.records().tally(self.sport, &self.names);
        }
        let people = self.people();
        shell.sound(if people.is_empty() || people.contains(&winner) {
            Cue::Win
        } else {
            Cue::Lose
        });
    }

    pub fn headline(&self, winner: SeatId) -> String {
        match (self.players[winner.0].skill(), self.players[1 - winner.0].skill()) {
            (None, Some(_)) => tr!("result-you-win"),
            (Some(_), None) => tr!("result-computer-wins"),
            _ => tr!("result-winner", name = &self.names[winner.0]),
        }
    }

    pub fn standing(&self) -> Option<String> {
        let ([one, other], [first, second]) = (&self.names, self.tally?);
        Some(tr!("result-tally", one, first, other, second))
    }
}
