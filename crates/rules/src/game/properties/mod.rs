//! What must hold after every tick of every game, tried on seeded random levels and players.
//!
//! A failure names its seed and tick. `scripts/soak` tries the same for as long as you like.

mod laws;
mod levels;
mod players;
mod rewind;

use physics::random::{Random, Seed};
use rayon::prelude::*;

use self::laws::Verdict;
use self::players::Wrecker;
use crate::game::birds::Presence;
use crate::game::birds::{Crosses, Hybrid};
use crate::game::breakout::tuning::LANE;
use crate::game::breakout::{Breakout, Difficulty, FallingDrop, Help, Lives, Perk, Setup};
use crate::game::migration::Leader;
use crate::game::pong::{Layout, Pong};
use crate::game::run::Run;
use crate::game::versus::Versus;
use crate::game::{Command, Event, Game, Input, SeatId, Ticks};
use crate::level::{DropKind, Level, Pack, Roster, Scale};

const GAME_LENGTH: Ticks = Ticks::from_seconds(40.0);

/// A game with random players, and whatever else can stir it up.
#[derive(Clone)]
struct Trial<G> {
    game: G,
    players: Vec<Wrecker>,
    /// Some of these land on a Breakout paddle every second, on top of what the level drops.
    gifts: [DropKind; 4],
    random: Random,
}

impl<G> Trial<G> {
    fn new(seed: Seed, seats: usize, game: impl FnOnce(&mut Random) -> G) -> Self {
        let mut random = Random::new(seed);
        // As many seeds in a row as there are drops bring every one.
        let in_turn = DropKind::ALL[seed.0 as usize % DropKind::ALL.len()];
        let gifts =
            [in_turn, DropKind::ExtraBall, random.pick(DropKind::ALL), random.pick(DropKind::ALL)];
        let players = (0..seats).map(|_| Wrecker::new(random.seed())).collect();
        Self { game: game(&mut random), players, gifts, random }
    }
}

impl Trial<Pong> {
    fn of_pong(seed: Seed) -> Self {
        Self::new(seed, 2, |random| {
            let layout = random.pick(&[Layout::Open, Layout::Bumpers]);
            Pong::new(layout, random.pick(&[Presence::Away, Presence::Invited]), random.seed())
        })
    }

    /// Gives the next tick's inputs.
    fn prepare(&mut self) -> Vec<Input> {
        let Self { game, players, random, .. } = self;
        if game.outcome().is_some() {
            *game = Self::of_pong(random.seed()).game;
        }
        let play = |side: SeatId| players[side.0].play(&game.paddles()[side.0], &[*game.ball()]);
        SeatId::BOTH.map(play).into()
    }

    fn uphold_the_laws(seed: Seed) {
        let mut trial = Self::of_pong(seed);
        for tick in 1..=GAME_LENGTH.0 {
            let inputs = trial.prepare();
            let before = trial.game.scene();
            let events = trial.game.step(&inputs);
            let after = trial.game.scene();
            let verdict = laws::hold_in_pong(&after)
                .and_then(|()| laws::birds_appear_in_the_clear(&before, &after))
                .and_then(|()| laws::speeds_are_kept(&before, &after, &events));
            insist(verdict, seed, tick, &events);
        }
    }
}

impl Trial<Run> {
    /// On a random level, at any scale, with up to a dozen perks.
    fn with_perks(seed: Seed) -> Self {
        Self::new(seed, 1, |random| {
            let mut rules = Difficulty::Normal.rules().clone();
            let mut perks = Perk::ALL.to_vec();
            random.shuffle(&mut perks);
            // As many seeds in a row as there are perks bring every one.
            rules.add_perk(Perk::ALL[seed.0 as usize % Perk::ALL.len()]);
            perks.iter().take(random.pick(&[3, 7, 11])).for_each(|&perk| rules.add_perk(perk));
            (random.pick(Leader::ALL).spec().rule)(&mut rules);
            rules.birds.crosses = Crosses::from_iter([random.pick(&Vec::from_iter(Hybrid::all()))]);
            // A seed's place in the soak's turn of four must not fix its scale.
            let scale = Scale::ALL[(seed.0 + seed.0 / 4) as usize % Scale::ALL.len()];
            let flock = Roster::of_each(random.pick(&[1, 1, 2, 2, 3, 4, 6]) * scale.brood() as u16);
            let level = Level { flock, ..levels::at_scale(scale, random) };
            let setup = Setup { lives: Lives::Endless, ..Setup::default() };
            let board =
                Breakout::under(&rules, &level, &[LANE], setup, Presence::Invited, random.seed());
            let mut run = Run::of_level(level, setup, Presence::Away, seed);
            *run.board_mut() = board;
            run
        })
    }

    fn of_breakout(seed: Seed) -> Self {
        Self::for_seats(1, seed)
    }

    fn for_seats(seats: usize, seed: Seed) -> Self {
        Self::new(seed, seats, |random| {
            let difficulty = random.pick(&Difficulty::ALL);
            let help = random.pick(&[Help::Woodpecker, Help::Nobody]);
            let setup = Setup { difficulty, lives: Lives::Endless, help };
            let birds = random.pick(&[Presence::Away, Presence::Invited]);
            Run::for_seats(
                seats,
                Pack::of_level(levels::random(random)).into(),
                0,
                setup,
                birds,
                random.seed(),
            )
        })
    }

    /// Gives the next tick's inputs.
    fn prepare(&mut self) -> Vec<Input> {
        let Self { game, players, gifts, random } = self;
        if game.outcome().is_some() {
            game.obey(Command::Reload(
                Pack::of_level(levels::random(random)).entries.remove(0).into(),
            ));
        }
        let board = game.board_mut();
        if random.chance(0.02) {
            let lucky = board.tick.0 as usize % board.seats.len();
            let (kind, centre) = (random.pick(gifts), board.seats[lucky].paddle.centre());
            board.drops.push(FallingDrop::new(kind, centre, SeatId::FIRST));
        }
        inputs_of(players, board)
    }

    fn uphold_the_laws(seed: Seed) {
        Self::of_breakout(seed).hold_to_the_laws(seed, GAME_LENGTH);
    }

    fn uphold_the_laws_with_perks(seed: Seed) {
        Self::with_perks(seed).hold_to_the_laws(seed, Ticks(GAME_LENGTH.0 / 3));
    }

    fn hold_to_the_laws(self, seed: Seed, length: Ticks) {
        let mut trial = self;
        let mut before = trial.game.scene();
        for tick in 1..=length.0 {
            let is_renewed = trial.game.outcome().is_some();
            let inputs = trial.prepare();
            if is_renewed {
                before = trial.game.scene();
            }
            let gear = |run: &Run| {
                Vec::from_iter(run.board().seats.iter().map(|it| it.rules.forced_speed))
            };
            let gear_before = gear(&trial.game);
            let events = trial.game.step(&inputs);
            let after = trial.game.scene();
            let mut verdict = laws::hold_in_breakout(trial.game.board(), &after)
                .and_then(|()| laws::birds_appear_in_the_clear(&before, &after));
            // Slow and Fast are the only things but a paddle that may change a ball's speed.
            let is_shift = |event: &Event| {
                matches!(event, Event::DropCaught { kind: DropKind::Slow | DropKind::Fast, .. })
            };
            if gear(&trial.game) == gear_before && !events.iter().any(is_shift) {
                verdict = verdict.and_then(|()| laws::speeds_are_kept(&before, &after, &events));
            }
            insist(verdict, seed, tick, &events);
            before = after;
        }
    }
}

fn inputs_of(players: &mut [Wrecker], board: &Breakout) -> Vec<Input> {
    players
        .iter_mut()
        .zip(&board.seats)
        .map(|(player, seat)| player.play(&seat.paddle, &board.balls))
        .collect()
}

impl Trial<Versus> {
    /// In each arena in turn, and then in a folded random level.
    fn of_versus(seed: Seed) -> Self {
        Self::new(seed, 2, |random| {
            let mut pack = crate::level::built_in::arenas();
            pack.entries.extend(Pack::of_level(levels::random(random)).entries);
            let index = seed.0 as usize % pack.entries.len();
            Versus::new(&pack, index, Presence::Invited, random.seed())
        })
    }

    fn uphold_the_laws(seed: Seed) {
        let Self { mut game, mut players, .. } = Self::of_versus(seed);
        for tick in 1..=GAME_LENGTH.0 {
            let events = game.step(&inputs_of(&mut players, game.board()));
            insist(laws::hold_in_breakout(game.board(), &game.scene()), seed, tick, &events);
        }
    }
}

fn insist(verdict: Verdict, seed: Seed, tick: u32, events: &[Event]) {
    if let Err(fault) = verdict {
        panic!("{seed:?}, tick {tick}: {fault}\n{events:?}");
    }
}

#[test]
fn the_laws_hold_in_pong() {
    (0..20).into_par_iter().map(Seed).for_each(Trial::<Pong>::uphold_the_laws);
}

#[test]
fn the_laws_hold_in_breakout_under_every_drop() {
    let seeds = 0..2 * DropKind::ALL.len() as u64;
    seeds.into_par_iter().map(Seed).for_each(Trial::<Run>::uphold_the_laws);
}

#[test]
fn the_laws_hold_at_every_scale_under_random_perks() {
    (0..Perk::ALL.len() as u64)
        .into_par_iter()
        .map(Seed)
        .for_each(Trial::uphold_the_laws_with_perks);
}

#[test]
fn the_laws_hold_with_two_paddles_in_one_lane_or_at_both_ends() {
    (0..20)
        .into_par_iter()
        .map(Seed)
        .for_each(|seed| Trial::for_seats(2, seed).hold_to_the_laws(seed, GAME_LENGTH));
    (0..11).into_par_iter().map(Seed).for_each(Trial::<Versus>::uphold_the_laws);
}

/// `SOAK_TICKS` says for how long. One game in four is Pong, and one has perks. Every fault is reported.
#[test]
#[ignore = "takes long: run scripts/soak"]
fn the_laws_hold_in_a_soak() {
    let ticks: u64 = std::env::var("SOAK_TICKS").unwrap().parse().unwrap();
    let has_failed = |&seed: &u64| {
        let trial = match seed % 4 {
            0 => Trial::<Pong>::uphold_the_laws,
            1 => Trial::uphold_the_laws_with_perks,
            _ => Trial::<Run>::uphold_the_laws,
        };
        std::panic::catch_unwind(|| trial(Seed(seed))).is_err()
    };
    let games = (0..ticks.div_ceil(GAME_LENGTH.0.into())).into_par_iter();
    assert_eq!(games.filter(has_failed).take_any(20).collect::<Vec<_>>(), [0; 0]);
}
