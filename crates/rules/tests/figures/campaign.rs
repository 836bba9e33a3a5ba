//! The campaign, played by each model of a player.

use std::ops::{Range, RangeInclusive};
use std::sync::{Arc, LazyLock};

use physics::flock::Species;
use physics::random::Seed;
use rayon::prelude::*;
use rules::bot::{Ability, BreakoutBot, Whistling};
use rules::game::birds::Presence;
use rules::game::breakout::{Difficulty, Lives, Phase, Setup, Tally};
use rules::game::run::Run;
use rules::game::{Event, Game, Means, Player, Ticks};
use rules::level::Pack;

use super::{median, percent};

const LIMIT: Ticks = Ticks::from_seconds(900.0);
pub static CAMPAIGN: LazyLock<Arc<Pack>> = LazyLock::new(|| formats::campaign().into());

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub ability: Ability,
    pub whistling: Whistling,
    pub birds: Presence,
    pub difficulty: Difficulty,
}

pub const WHISTLER: Style = Style {
    ability: Ability::Ordinary,
    whistling: Whistling::Timed,
    birds: Presence::Invited,
    difficulty: Difficulty::Normal,
};
pub const NO_BIRDS: Style = Style { birds: Presence::Away, ..WHISTLER };

/// One level, played once with endless lives.
#[derive(Clone, Debug, Default)]
pub struct Played {
    pub index: usize,
    pub is_cleared: bool,
    pub seconds: f32,
    pub tally: Tally,
    pub points: u64,

    /// When each brick went, in seconds.
    pub times: Vec<f32>,
    pub by_species: [u32; Species::ALL.len()],
    /// The most time with the ball in play and no brick destroyed.
    pub longest_lull: Ticks,
    /// Ticks in which the ball met a bird and nothing else; and those that reversed it.
    pub bird_hits: u32,
    pub reversals: u32,
    pub longest_chain: u32,
}

impl Played {
    pub fn is_boss(&self) -> bool {
        CAMPAIGN.entries[self.index].level.boss.is_some()
    }

    /// The share of its time that went on the last tenth of its bricks.
    pub fn tail(&self) -> f64 {
        let before = self.times[self.times.len() - 1 - self.times.len() / 10];
        (1.0 - before / self.seconds).into()
    }
}

pub fn play(mut run: Run, mut bot: BreakoutBot) -> Played {
    let (mut played, mut lull) = (Played { index: run.index(), ..Played::default() }, Ticks::ZERO);
    while run.outcome().is_none() && run.board().tick < LIMIT {
        let before = run.board().balls.first().copied();
        let events = run.step(&[bot.play(&run)]);
        let board = run.board();
        lull += Ticks((board.phase == Phase::Playing).into());
        played.longest_lull = played.longest_lull.max(lull);
        for event in &events {
            match *event {
                Event::BrickDestroyed { with, .. } => {
                    lull = Ticks::ZERO;
                    played.times.push(board.tick.seconds());
                    if let Means::Bird(Some(species)) = with {
                        played.by_species[species as usize] += 1;
                    }
                }
                Event::BirdHit { chain, .. } => {
                    played.longest_chain = played.longest_chain.max(chain)
                }
                _ => {}
            }
        }
        // A bird's contact is reported just before its hit.
        let is_contact = |event: &&Event| matches!(event, Event::Contact { .. });
        let is_bowl =
            |pair: &&[Event]| matches!(pair, [Event::Contact { .. }, Event::BirdHit { .. }]);
        let bowls = events.windows(2).filter(is_bowl).count();
        if let (Some(before), [after]) = (before, &board.balls[..])
            && bowls > 0
            && bowls == events.iter().filter(is_contact).count()
        {
            played.bird_hits += 1;
            played.reversals += u32::from(before.body.velocity.y * after.body.velocity.y < 0.0);
        }
    }
    let board = run.board();
    Played {
        is_cleared: board.phase == Phase::Cleared,
        seconds: board.tick.seconds(),
        tally: board.tally,
        points: board.points(),

        ..played
    }
}

impl Style {
    pub fn start(self, index: usize, seed: Seed) -> (Run, BreakoutBot) {
        let setup =
            Setup { difficulty: self.difficulty, lives: Lives::Endless, ..Setup::default() };
        let run = Run::new(CAMPAIGN.clone(), index, setup, self.birds, seed);
        (run, BreakoutBot::new(self.ability, seed).whistling(self.whistling))
    }

    /// Every level on each of the `seeds`.
    pub fn over(self, seeds: RangeInclusive<u64>) -> Series {
        self.through(0..CAMPAIGN.entries.len(), seeds)
    }

    pub fn through(self, levels: Range<usize>, seeds: RangeInclusive<u64>) -> Series {
        let games = seeds.flat_map(|seed| levels.clone().map(move |index| (index, seed)));
        let play = |(index, seed)| {
            let (run, bot) = self.start(index, Seed(seed));
            play(run, bot)
        };
        Series(Vec::from_iter(games).into_par_iter().map(play).collect())
    }
}

pub struct Series(pub Vec<Played>);

impl Series {
    pub fn mean(&self, figure: impl Fn(&Played) -> f64) -> f64 {
        self.0.iter().map(figure).sum::<f64>() / self.0.len() as f64
    }

    pub fn mean_seconds(&self) -> f64 {
        self.mean(|it| it.seconds.into())
    }

    pub fn mean_points(&self) -> f64 {
        self.mean(|it| it.points as f64)
    }

    pub fn by_species(&self) -> [u32; Species::ALL.len()] {
        Species::ALL.map(|species| self.0.iter().map(|it| it.by_species[species as usize]).sum())
    }

    /// In percent, as are the rest.
    pub fn birds_share(&self) -> f64 {
        percent(
            self.by_species().iter().sum::<u32>(),
            self.0.iter().map(|it| it.times.len() as u32).sum::<u32>(),
        )
    }

    pub fn reversals(&self) -> f64 {
        percent(
            self.0.iter().map(|it| it.reversals).sum::<u32>(),
            self.0.iter().map(|it| it.bird_hits).sum::<u32>(),
        )
    }

    pub fn print(&self, name: &str) {
        println!(
            "{name:14} mean {:3.0} s, median {:3.0} s, {:6.0} points, {:.2} lives lost, birds {:2.0}% {:?}, \
             reversals {:.1}%, best chain {:.1}",
            self.mean_seconds(),
            median(self.0.iter().map(|it| it.seconds)),
            self.mean_points(),
            self.mean(|it| it.tally.lives_lost.into()),
            self.birds_share(),
            self.by_species(),
            self.reversals(),
            self.mean(|it| it.longest_chain.into()),
        );
    }
}

pub static WHISTLED: LazyLock<Series> = LazyLock::new(|| WHISTLER.over(1..=1));
pub static CLASSIC: LazyLock<Series> = LazyLock::new(|| NO_BIRDS.over(1..=1));

#[test]
fn whistling_in_time_beats_never_whistling_and_never_letting_go() {
    for (whistling, most) in [(Whistling::Never, 0.8), (Whistling::Always, 0.9)] {
        let ratio =
            WHISTLED.mean_seconds() / Style { whistling, ..WHISTLER }.over(1..=1).mean_seconds();
        assert!(ratio <= most, "{whistling:?}: {ratio}");
    }
}

#[test]
fn the_birds_pay_but_the_ball_still_matters_and_no_species_stands_out() {
    assert!(WHISTLED.mean_points() >= 1.25 * CLASSIC.mean_points());
    assert!((35.0..=75.0).contains(&WHISTLED.birds_share()), "{}", WHISTLED.birds_share());
    let counts = WHISTLED.by_species();
    assert!(*counts.iter().max().unwrap() <= 2 * counts.iter().min().unwrap(), "{counts:?}");
}

#[test]
fn a_bird_hardly_ever_sends_the_ball_back() {
    assert!(WHISTLED.0.iter().any(|played| played.bird_hits > 0));
    assert!(WHISTLED.reversals() < 1.0, "{}", WHISTLED.reversals());
}

#[test]
fn twenty_seconds_of_play_never_pass_without_a_brick_destroyed() {
    for played in CLASSIC.0.iter().filter(|played| !played.is_boss()) {
        assert!(played.is_cleared && played.longest_lull.seconds() < 20.0, "{played:?}");
    }
}

#[test]
#[ignore = "prints tables: run scripts/figures"]
fn table_of_the_whistle() {
    NO_BIRDS.over(1..=5).print("No birds");
    for whistling in [Whistling::Never, Whistling::Always, Whistling::Timed] {
        Style { whistling, ..WHISTLER }.over(1..=5).print(&format!("{whistling:?}"));
    }
}

#[test]
fn dragging_out_a_fight_earns_nothing_from_the_bricks_that_a_boss_makes() {
    let setup = Setup { lives: Lives::Endless, ..Setup::default() };
    let mut run = Run::new(CAMPAIGN.clone(), 15, setup, Presence::Invited, Seed(1));
    let mut bot = BreakoutBot::new(Ability::Expert, Seed(1));
    let mut arms = 0;
    while run.outcome().is_none() {
        for event in run.step(&[bot.play(&run)]) {
            if let Event::BrickDestroyed { kind: rules::level::BrickKind::Purple, points, .. } =
                event
            {
                assert_eq!(points, 0);
                arms += 1;
            }
        }
    }
    assert!(arms > 40);
}

#[test]
fn a_boss_aims_at_both_players() {
    let setup = Setup { lives: Lives::Endless, ..Setup::default() };
    let mut run = Run::for_seats(2, CAMPAIGN.clone(), 23, setup, Presence::Away, Seed(1));
    let inputs = [-1.0, 1.0].map(|push| rules::game::Input {
        steer: rules::game::Steer::push(push),
        fire: true,
        ..Default::default()
    });
    let mut halves = std::collections::BTreeSet::new();
    for _ in 0..600 * Ticks::PER_SECOND {
        run.board_mut().boss.as_mut().unwrap().left.count_down();
        run.step(&inputs);
        halves.extend(run.board().boss.as_ref().unwrap().aim.map(|aim| aim.x > 420.0));
    }
    assert_eq!(halves.len(), 2);
}
