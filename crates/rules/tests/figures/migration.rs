//! Whole Migrations, by each model of a player and each way of choosing.

use physics::random::{Random, Seed};
use rayon::prelude::*;
use rules::bot::{Ability, BreakoutBot, MigrationBot, Picks};
use rules::game::birds::Presence;
use rules::game::breakout::Perk::{self, *};
use rules::game::breakout::{Difficulty, Lives, Setup};
use rules::game::migration::{Choice, Journey, Migration, Plan, Route};
use rules::game::run::Run;
use rules::game::{Event, Game, Means, Outcome, Player, Ticks};
use rules::level::deal::Deal;
use rules::level::generator::generate;
use rules::level::{Level, World};

use super::campaign::{CAMPAIGN, play};
use super::{median, percent, seeds};

const LIMIT: Ticks = Ticks::from_seconds(3_600.0);

const BUILDS: [(&str, &[Perk]); 5] = [
    ("Flock", &[Clutch, PiedPiper, Strike, SkyDoor, Hatchery, Locksmith, LeapOfFaith, Lifeguards]),
    ("Species", &[NightHunter, LongSkim, Popcorn, Echo, Iceberg, OneFeather, HardHeads, Homing]),
    ("Whistle", &[Lullaby, SirenSong, Slingshot, DeepLungs, LastGasp, Nest, Escort]),
    ("Ball", &[BowlingBall, SweetSpot, BankShot, TwinServe, Juggler, Comet, LowCeiling]),
    ("Paddle", &[LongPerch, Roost, SafetyNet, SecondChance, PeaShooter, Magpie, Needle]),
];

#[derive(Default)]
struct Flown {
    is_won: bool,
    time: Ticks,
    flock: usize,
    perks: usize,
    /// Bricks destroyed: by birds, and in all.
    by_birds: u32,
    bricks: u32,
    lives_lost: u32,
}

/// `forced` is the only perk on offer after the first stage.
fn fly(seed: Seed, mut bot: MigrationBot, forced: Option<Perk>) -> Flown {
    let plan = Plan::open(seed, Difficulty::Normal);
    let mut run = Migration::new(plan, Route::deal(plan, &CAMPAIGN, None).unwrap().into());
    let mut flown = Flown::default();
    while run.outcome().is_none() && run.journey().time < LIMIT {
        for event in run.step(&[bot.play(&run)]) {
            match event {
                Event::BrickDestroyed { with, .. } => {
                    flown.bricks += 1;
                    flown.by_birds += u32::from(matches!(with, Means::Bird(Some(_))));
                }
                Event::LevelCleared | Event::GameOver => {
                    flown.lives_lost += run.board().tally.lives_lost
                }
                _ => {}
            }
        }
        if let Some(perk) =
            forced.filter(|_| run.journey().choice.is_some() && run.journey().perks.is_empty())
        {
            run.parts_mut().0.choice = Some(Choice::Perks { offers: vec![perk], picks: 1 });
        }
    }
    let (is_won, Journey { time, perks, .. }) =
        (run.outcome() == Some(Outcome::Victory), run.journey());
    Flown { is_won, time: *time, flock: run.flock().total(), perks: perks.len(), ..flown }
}

fn print(name: &str, seeds: u64, fly: impl Fn(Seed) -> Flown + Sync) {
    let all: Vec<Flown> = (1..=seeds).into_par_iter().map(|seed| fly(Seed(seed))).collect();
    let won = Vec::from_iter(all.iter().filter(|it| it.is_won));
    let sum = |figure: fn(&Flown) -> u32| all.iter().map(figure).sum::<u32>();
    let of_wins = |figure: fn(&Flown) -> f32| {
        if won.is_empty() { 0.0 } else { median(won.iter().map(|run| figure(run))) }
    };
    println!(
        "{name:18} won {:3.0}% of {seeds}, in {:4.1} min with {:3} birds ({} with 100 or more); birds broke {:2.0}%; {:.2} lives a minute",
        percent(won.len() as u32, seeds as u32),
        of_wins(|run| run.time.seconds() / 60.0),
        of_wins(|run| run.flock as f32),
        won.iter().filter(|run| run.flock >= 100).count(),
        percent(sum(|it| it.by_birds), sum(|it| it.bricks)),
        sum(|it| it.lives_lost) as f32 / (Ticks(sum(|it| it.time.0)).seconds() / 60.0),
    );
}

fn print_for(ability: Ability, picks: Picks) {
    print(&format!("{ability:?}, {picks:?}"), seeds(300), |seed| {
        fly(seed, MigrationBot::new(ability, picks, seed), None)
    });
}

/// With drops and cages, as a run would deal it.
fn generated(seed: u64) -> Level {
    let mut random = Random::new(Seed(seed));
    let mut level = generate(random.pick(&World::ALL), &mut random);
    Deal { good_drops: 8, bad_drops: 4, cages: 2 }.apply(&mut level, &mut random);
    level
}

/// Whether `check` would have nothing to say of its file.
fn passes_check(level: &Level) -> bool {
    formats::from_toml(&formats::to_toml(&level), "stage.toml".as_ref())
        .is_ok_and(|read| read == *level && read.warnings().is_empty())
}

fn is_cleared(seed: u64) -> bool {
    let setup = Setup { lives: Lives::Endless, ..Setup::default() };
    let run = Run::of_level(generated(seed), setup, Presence::Invited, Seed(seed));
    play(run, BreakoutBot::new(Ability::Ordinary, Seed(seed))).is_cleared
}

#[test]
fn generated_stages_pass_check_and_the_bot_clears_them() {
    assert!((0..300).all(|seed| passes_check(&generated(seed))));
    assert!((0..6).all(is_cleared));
}

#[test]
fn the_expert_wins_with_a_perk_from_each_stage_and_a_grown_flock() {
    let Flown { is_won, perks, flock, .. } =
        fly(Seed(1), MigrationBot::new(Ability::Expert, Picks::Best, Seed(1)), None);
    assert!(is_won && perks >= 8 && flock > 12, "{is_won}, {perks}, {flock}");
}

#[test]
#[ignore = "prints a table: run scripts/figures"]
fn table_of_migrations_at_random() {
    print_for(Ability::Ordinary, Picks::Random);
}

#[test]
#[ignore = "prints a table: run scripts/figures"]
fn table_of_migrations_with_good_picks() {
    print_for(Ability::Ordinary, Picks::Best);
}

#[test]
#[ignore = "prints a table: run scripts/figures"]
fn table_of_migrations_by_others() {
    [Ability::Expert, Ability::Novice]
        .into_iter()
        .for_each(|ability| print_for(ability, Picks::Best));
}

#[test]
#[ignore = "prints a table: run scripts/figures"]
fn table_of_builds() {
    for (name, perks) in BUILDS {
        print(name, seeds(300), |seed| {
            fly(
                seed,
                MigrationBot::new(Ability::Ordinary, Picks::Best, seed).favouring(perks),
                None,
            )
        });
    }
}

#[test]
#[ignore = "prints a table: run scripts/figures"]
fn table_of_perks() {
    for &perk in Perk::ALL {
        print(&perk.name().to_string(), seeds(300), |seed| {
            fly(seed, MigrationBot::new(Ability::Ordinary, Picks::Random, seed), Some(perk))
        });
    }
}

#[test]
#[ignore = "prints a table: run scripts/figures"]
fn table_of_generated_stages() {
    let passed = (0..10_000).into_par_iter().filter(|&seed| passes_check(&generated(seed))).count();
    let cleared = (0..1_000).into_par_iter().filter(|&seed| is_cleared(seed)).count();
    println!("{passed} of 10,000 generated stages pass check, and {cleared} of 1,000 are cleared");
}
