//! What must hold after every tick of every game, tried on seeded random levels and players.
//!
//! A failure names its seed and tick. `scripts/soak` tries the same for 10 million ticks.

mod laws;
mod levels;
mod players;

use rayon::prelude::*;

use self::players::Player;
use super::birds::Presence;
use super::breakout::{Breakout, Difficulty, FallingDrop, Help, Lives, Rules};
use super::pong::{Layout, Pong};
use super::{Event, Scene, Side, Ticks};
use crate::level::DropKind;
use crate::random::{Random, Seed};

const GAME_LENGTH: Ticks = Ticks::from_seconds(40.0);

/// Either game, with players who do what they like.
trait Trial: Clone + PartialEq + std::fmt::Debug {
    fn begin(seed: Seed) -> Self;
    fn step(&mut self) -> Vec<Event>;
    fn scene(&self) -> Scene;
    /// Checks the laws for the tick that led here from `before`.
    fn judge(&self, before: &Scene, events: &[Event]) -> laws::Verdict;
}

#[derive(Clone, Debug, PartialEq)]
struct PongTrial {
    game: Pong,
    players: [Player; 2],
}

impl Trial for PongTrial {
    fn begin(seed: Seed) -> Self {
        let mut random = Random::new(seed);
        let layout = random.pick(&[Layout::Open, Layout::Bumpers]);
        let birds = random.pick(&[Presence::Away, Presence::Invited]);
        let players = Side::BOTH.map(|_| Player::new(random.seed()));
        Self { game: Pong::new(layout, birds, random.seed()), players }
    }

    fn step(&mut self) -> Vec<Event> {
        let Self { game, players } = self;
        game.step([0, 1].map(|index| players[index].play(&game.paddles[index], &[game.ball])))
    }

    fn scene(&self) -> Scene {
        self.game.scene()
    }

    fn judge(&self, before: &Scene, events: &[Event]) -> laws::Verdict {
        self.game.soundness()?;
        laws::birds_appear_in_the_clear(before, &self.scene())?;
        laws::speeds_are_kept(before, &self.scene(), events)
    }
}

#[derive(Clone, Debug, PartialEq)]
struct BreakoutTrial {
    game: Breakout,
    player: Player,
    /// Some of these land on the paddle every second, on top of what the level drops.
    gifts: [DropKind; 4],
    /// Whether Slow or Fast started or ended in the last tick.
    has_changed_gear: bool,
    random: Random,
}

impl Trial for BreakoutTrial {
    fn begin(seed: Seed) -> Self {
        let mut random = Random::new(seed);
        let difficulty = random.pick(&Difficulty::ALL);
        let help = random.pick(&[Help::Woodpecker, Help::Nobody]);
        let rules = Rules { difficulty, lives: Lives::Endless, help };
        let birds = random.pick(&[Presence::Away, Presence::Invited]);
        let game = Breakout::new(&levels::random(&mut random), rules, birds, random.seed());
        // Any 29 seeds in a row bring every drop.
        let in_turn = DropKind::ALL[seed.0 as usize % DropKind::ALL.len()];
        let gifts =
            [in_turn, DropKind::ExtraBall, random.pick(DropKind::ALL), random.pick(DropKind::ALL)];
        Self { game, player: Player::new(random.seed()), gifts, has_changed_gear: false, random }
    }

    fn step(&mut self) -> Vec<Event> {
        let Self { game, random, .. } = self;
        if game.is_over() {
            *game = game.continued_on(&levels::random(random));
        }
        if random.chance(0.02) {
            let kind = random.pick(&self.gifts);
            game.drops.push(FallingDrop { kind, centre: game.paddle.centre() });
        }
        let gear =
            |game: &Breakout| [DropKind::Slow, DropKind::Fast].map(|kind| game.effects.has(kind));
        let gear_before = gear(game);
        let events = game.step(self.player.play(&game.paddle, &game.balls));
        self.has_changed_gear = gear(game) != gear_before;
        events
    }

    fn scene(&self) -> Scene {
        self.game.scene()
    }

    fn judge(&self, before: &Scene, events: &[Event]) -> laws::Verdict {
        self.game.soundness()?;
        let after = self.scene();
        laws::birds_appear_in_the_clear(before, &after)?;
        if self.has_changed_gear { Ok(()) } else { laws::speeds_are_kept(before, &after, events) }
    }
}

fn uphold_the_laws<T: Trial>(seeds: std::ops::Range<u64>) {
    seeds.into_par_iter().for_each(|seed| {
        let mut trial = T::begin(Seed(seed));
        for tick in 1..=GAME_LENGTH.0 {
            let before = trial.scene();
            let events = trial.step();
            if let Err(fault) = trial.judge(&before, &events) {
                panic!("seed {seed}, tick {tick}: {fault}\n{events:?}");
            }
        }
    });
}

fn continue_a_clone<T: Trial>(seed: u64) {
    let mut trial = T::begin(Seed(seed));
    for _ in 0..GAME_LENGTH.0 / 2 {
        trial.step();
    }
    let mut clone = trial.clone();
    for _ in 0..GAME_LENGTH.0 / 2 {
        assert_eq!(clone.step(), trial.step(), "seed {seed}");
    }
    assert_eq!(clone, trial, "seed {seed}");
}

#[test]
fn the_laws_hold_in_pong() {
    uphold_the_laws::<PongTrial>(0..20);
}

#[test]
fn the_laws_hold_in_breakout_under_every_drop() {
    uphold_the_laws::<BreakoutTrial>(0..2 * DropKind::ALL.len() as u64);
}

#[test]
fn a_cloned_game_continues_identically() {
    for seed in 0..6 {
        continue_a_clone::<PongTrial>(seed);
        continue_a_clone::<BreakoutTrial>(seed);
    }
}

#[test]
#[ignore = "takes minutes: run scripts/soak"]
fn the_laws_hold_for_ten_million_ticks() {
    let games = 10_000_000_u64.div_ceil(GAME_LENGTH.0.into());
    let pong_games = games / 4;
    uphold_the_laws::<PongTrial>(0..pong_games);
    uphold_the_laws::<BreakoutTrial>(pong_games..games);
}
