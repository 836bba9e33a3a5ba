//! The last seconds of a game, kept as snapshots and all that came after each. A game always gives
//! the same bits, so that is enough to play them again.

use std::collections::VecDeque;
use std::sync::Arc;

use rules::game::{AnyGame, Command, Event, Game, Input, Ticks};

/// The longest film that can be cut.
pub const LONGEST_FILM: Ticks = Ticks::from_seconds(8.0);
/// From one snapshot to the next.
const SHOT: Ticks = Ticks::from_seconds(0.5);
/// The newest may have only just begun.
const MOST_SHOTS: usize = (LONGEST_FILM.0 / SHOT.0) as usize + 1;

#[derive(Clone, Debug)]
enum Step {
    Tick(Vec<Input>),
    Obey(Command),
}

struct Shot<G> {
    start: G,
    steps: Vec<Step>,
    length: Ticks,
}

/// Oldest first.
pub struct Reel<G = AnyGame>(VecDeque<Shot<G>>);

impl<G: Game> Reel<G> {
    pub fn empty() -> Self {
        Self(VecDeque::new())
    }

    /// `game` is about to be stepped with these `inputs`.
    pub fn note_tick(&mut self, game: &G, inputs: &[Input]) {
        if self.0.back().is_none_or(|shot| shot.length >= SHOT) {
            self.0.drain(..(self.0.len() + 1).saturating_sub(MOST_SHOTS));
            self.0.push_back(Shot { start: game.clone(), steps: Vec::new(), length: Ticks::ZERO });
        }
        if let Some(shot) = self.0.back_mut() {
            shot.steps.push(Step::Tick(inputs.into()));
            shot.length.count_up();
        }
    }

    pub fn note_command(&mut self, command: &Command) {
        if let Some(shot) = self.0.back_mut() {
            shot.steps.push(Step::Obey(command.clone()));
        }
    }

    /// The last `length` of play, or all that there is. `None` before the first tick.
    pub fn last(&self, length: Ticks) -> Option<Film<G>> {
        let (mut first, mut held) = (self.0.len(), Ticks::ZERO);
        while first > 0 && held < length {
            first -= 1;
            held += self.0[first].length;
        }
        Some(Film {
            game: self.0.get(first)?.start.clone(),
            steps: self.0.range(first..).flat_map(|shot| shot.steps.iter().cloned()).collect(),
            played: 0,
            lead_in: Ticks(held.0.saturating_sub(length.0)),
        })
    }
}

/// Some seconds of a game. Playing it uses it up, so play a clone.
#[derive(Clone)]
pub struct Film<G = AnyGame> {
    game: G,
    steps: Arc<[Step]>,
    played: usize,
    /// From the snapshot to the moment that was asked for.
    pub lead_in: Ticks,
}

impl<G: Game> Film<G> {
    pub fn game(&self) -> &G {
        &self.game
    }

    /// Plays a tick. `None` at the end.
    pub fn advance(&mut self) -> Option<Vec<Event>> {
        loop {
            let step = self.steps.get(self.played)?;
            self.played += 1;
            match step {
                Step::Tick(inputs) => return Some(self.game.step(inputs)),
                Step::Obey(command) => _ = self.game.obey(command.clone()),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use physics::random::Seed;
    use rules::bot::{Ability, BreakoutBot};
    use rules::game::Player;
    use rules::game::birds::Presence;
    use rules::game::breakout::{Help, Setup};
    use rules::game::run::Run;

    use super::*;

    #[test]
    fn a_film_plays_the_last_eight_seconds_again_to_the_bit() {
        let pack = formats::campaign().into();
        let mut run = Run::new(pack, 6, Setup::default(), Presence::Invited, Seed(1));
        let (mut bot, mut reel) = (BreakoutBot::new(Ability::Ordinary, Seed(1)), Reel::empty());
        assert!(reel.last(LONGEST_FILM).is_none());
        let mut seen = Vec::new();
        for tick in 0..1_777 {
            if tick == 1_500 {
                reel.note_command(&Command::SetHelp(Help::Nobody));
                run.obey(Command::SetHelp(Help::Nobody));
            }
            let inputs = [bot.play(&run)];
            reel.note_tick(&run, &inputs);
            seen.push(run.step(&inputs));
        }
        let mut film = reel.last(LONGEST_FILM).unwrap();
        let lead_in = film.lead_in.0 as usize;
        let again = Vec::from_iter(std::iter::from_fn(|| film.advance()).skip(lead_in));
        assert!(again == seen[seen.len() - LONGEST_FILM.0 as usize..]);
        assert_eq!((film.game().checksum(), reel.0.len()), (run.checksum(), MOST_SHOTS));
    }
}
