//! Par: the time that an ordinary player takes over a level.

use physics::random::Seed;

use super::{Ability, BreakoutBot};
use crate::game::birds::Presence;
use crate::game::breakout::{Difficulty, Lives, Setup, Tally};
use crate::game::run::Run;
use crate::game::{Game, Player, Ticks};
use crate::level::Level;

/// Fixed, so that par is the same for everyone.
const SEEDS: [Seed; 3] = [Seed(101), Seed(102), Seed(103)];
/// The bot gives up here.
const LONGEST: Ticks = Ticks::from_seconds(600.0);

/// The middle one of the ordinary bot's times, rounded up to a whole second.
pub fn par(level: &Level, difficulty: Difficulty, birds: Presence) -> Ticks {
    middle_game(level, difficulty, birds).time_in_play
}

/// The game that sets par, with its time rounded as par is.
pub fn middle_game(level: &Level, difficulty: Difficulty, birds: Presence) -> Tally {
    let mut games = SEEDS.map(|seed| {
        let setup = Setup { difficulty, lives: Lives::Endless, ..Setup::default() };
        let mut run = Run::of_level(level.clone(), setup, birds, seed);
        let mut bot = BreakoutBot::new(Ability::Ordinary, seed);
        while run.outcome().is_none() && run.board().tick < LONGEST {
            run.step(&[bot.play(&run)]);
        }
        run.board().tally
    });
    games.sort_by_key(|game| game.time_in_play);
    let middle = games[games.len() / 2];
    Tally {
        time_in_play: Ticks(middle.time_in_play.0.next_multiple_of(Ticks::PER_SECOND)),
        ..middle
    }
}
