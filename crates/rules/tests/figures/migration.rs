//! Whole Migrations, by each model of a player and each way of choosing.

use physics::flock::Species;
use physics::random::{Random, Seed};
use rayon::prelude::*;
use rules::bot::{Ability, MigrationBot, Picks};
use rules::game::breakout::Difficulty;
use rules::game::breakout::Perk;
use rules::game::migration::{Journey, Leader, Migration, Plan, Route, STAGES, Stretch};
use rules::game::{Event, Game, Means, Peril, Player, Ticks};
use rules::level::deal::Deal;
use rules::level::generator::generate;
use rules::level::{BossKind, Level};

use super::campaign::CAMPAIGN;
use super::{median, percent, seeds};

const LIMIT: Ticks = Ticks::from_seconds(3_600.0);

#[derive(Default)]
pub struct Flown {
    pub is_won: bool,
    pub hybrids: usize,
    time: Ticks,
    flock: usize,
    perks: usize,
    /// Bricks destroyed: by birds, and in all.
    by_birds: u32,
    bricks: u32,
    lives_lost: u32,
    lost_to_the_wall: u32,
    /// For each stage that was begun.
    pub stages: Vec<Stage>,
}

#[derive(Clone, Copy, Default)]
pub struct Stage {
    pub boss: Option<BossKind>,
    pub is_cleared: bool,
    flock: usize,
    pub ticks: u32,
    by_birds: u32,
    lost: [u32; 2],
}

/// The leaders take turns.
pub fn plan_for(seed: Seed, difficulty: Difficulty) -> Plan {
    Plan {
        leader: Some(Leader::ALL[seed.0 as usize % Leader::ALL.len()]),
        ..Plan::open(seed, difficulty)
    }
}

pub fn fly(plan: Plan, mut bot: MigrationBot) -> Flown {
    let mut run = Migration::new(plan, Route::deal(plan, &CAMPAIGN, None).unwrap().into());
    let mut flown = Flown::default();
    while run.outcome().is_none() && run.journey().time < LIMIT {
        flown
            .stages
            .resize(run.index() + 1, Stage { flock: run.flock().total(), ..Stage::default() });
        let stage = &mut flown.stages[run.index()];
        stage.ticks += 1;
        stage.boss = run.stage().level.boss;
        for event in run.step(&[bot.play(&run)]) {
            match event {
                Event::BrickDestroyed { with, .. } => {
                    flown.bricks += 1;
                    stage.by_birds += u32::from(matches!(with, Means::Bird(Some(_))));
                }
                Event::LevelCleared => stage.is_cleared = true,
                Event::LifeLost { to } => stage.lost[usize::from(to == Peril::Wall)] += 1,
                _ => {}
            }
        }
    }
    let sum = |figure: fn(&Stage) -> u32| flown.stages.iter().map(figure).sum();
    let (by_birds, lives_lost, lost_to_the_wall) =
        (sum(|it| it.by_birds), sum(|it| it.lost[0] + it.lost[1]), sum(|it| it.lost[1]));
    let (is_won, Journey { time, perks, .. }) = (run.stages_cleared() >= STAGES, run.journey());
    Flown {
        is_won,
        time: *time,
        flock: run.flock().total(),
        perks: perks.len(),
        hybrids: run.journey().hybrids.len(),
        by_birds,
        lives_lost,
        lost_to_the_wall,
        ..flown
    }
}

pub fn print(name: &str, seeds: u64, fly: impl Fn(Seed) -> Flown + Sync) -> Vec<Flown> {
    let all: Vec<Flown> = (1..=seeds).into_par_iter().map(|seed| fly(Seed(seed))).collect();
    let won = Vec::from_iter(all.iter().filter(|it| it.is_won));
    let sum = |figure: fn(&Flown) -> u32| all.iter().map(figure).sum::<u32>();
    let of_wins = |figure: fn(&Flown) -> f32| {
        if won.is_empty() { 0.0 } else { median(won.iter().map(|run| figure(run))) }
    };
    println!(
        "{name:18} won {:3.0}% of {seeds}, in {:4.1} min with {:3} birds; birds broke {:2.0}%; {:.2} lives a minute, {:.0}% to the wall",
        percent(won.len() as u32, seeds as u32),
        of_wins(|run| run.time.seconds() / 60.0),
        of_wins(|run| run.flock as f32),
        percent(sum(|it| it.by_birds), sum(|it| it.bricks)),
        sum(|it| it.lives_lost) as f32 / (Ticks(sum(|it| it.time.0)).seconds() / 60.0),
        percent(sum(|it| it.lost_to_the_wall), sum(|it| it.lives_lost)),
    );
    all
}

fn print_for(ability: Ability, picks: Picks, difficulty: Difficulty) {
    let all = print(&format!("{ability:?}, {picks:?}, {difficulty:?}"), seeds(60), |seed| {
        fly(plan_for(seed, difficulty), MigrationBot::new(ability, picks, seed))
    });
    print_stages(&all);
}

pub fn print_stages(all: &[Flown]) {
    for number in 0..STAGES {
        let stages = Vec::from_iter(all.iter().filter_map(|run| run.stages.get(number)));
        let middle = |figure: fn(&Stage) -> f32| {
            if stages.is_empty() { 0.0 } else { median(stages.iter().map(|it| figure(it))) }
        };
        println!(
            "  Stage {}: {:2} runs, {:4} birds, {:3.0} s, birds break {:5.1} a second; lives lost to the ball and the wall {:?}",
            number + 1,
            stages.len(),
            middle(|it| it.flock as f32),
            middle(|it| Ticks(it.ticks).seconds()),
            middle(|it| it.by_birds as f32 / Ticks(it.ticks).seconds()),
            [0, 1].map(|peril| stages.iter().map(|it| it.lost[peril]).sum::<u32>()),
        );
    }
}

/// With drops and cages, as a run would deal it.
fn generated(seed: u64) -> Level {
    let mut random = Random::new(Seed(seed));
    let Stretch { measure, world, cages, .. } = Stretch::of(random.pick(&[0, 1, 3, 4, 6, 7, 9]));
    let mut level = generate(measure, world, &mut random);
    Deal { good_drops: 8, bad_drops: 4, cages }.apply(
        &mut level,
        random.pick(&Species::ALL),
        &mut random,
    );
    level
}

/// Whether `check` would have nothing to say of its file.
fn passes_check(level: &Level) -> bool {
    formats::from_toml(&formats::to_toml(level), "stage.toml".as_ref())
        .is_ok_and(|read| read == *level && read.warnings().is_empty())
}

#[test]
fn generated_stages_pass_check() {
    assert!((0..40).all(|seed| passes_check(&generated(seed))));
}

#[test]
fn the_expert_wins_with_a_perk_from_each_stage_and_a_grown_flock() {
    let Flown { is_won, perks, flock, .. } = fly(
        Plan::open(Seed(1), Difficulty::Normal),
        MigrationBot::new(Ability::Expert, Picks::Best, Seed(1)),
    );
    assert!(is_won && perks >= 8 && flock > 200, "{is_won}, {perks}, {flock}");
}

#[test]
#[ignore = "prints a table: run scripts/figures"]
fn table_of_migrations_at_random() {
    print_for(Ability::Ordinary, Picks::Random, Difficulty::Normal);
}

#[test]
#[ignore = "prints a table: run scripts/figures"]
fn table_of_migrations_with_good_picks() {
    print_for(Ability::Ordinary, Picks::Best, Difficulty::Normal);
}

#[test]
#[ignore = "prints a table: run scripts/figures"]
fn table_of_migrations_by_a_novice() {
    print_for(Ability::Novice, Picks::Best, Difficulty::Easy);
}

#[test]
#[ignore = "prints a table: run scripts/figures"]
fn table_of_endless_flights() {
    let flights = print("Expert, endless", seeds(10), |seed| {
        let plan = Plan { flies_on: true, ..plan_for(seed, Difficulty::Normal) };
        fly(plan, MigrationBot::new(Ability::Expert, Picks::Best, seed))
    });
    assert!(flights.iter().all(|flight| flight.time < LIMIT));
    println!(
        "  They ended in stages {:?}",
        Vec::from_iter(flights.iter().map(|it| it.stages.len()))
    );
}

/// What differs after a few seconds of each scale's first stage, with the perk and without.
#[test]
#[ignore = "prints a table: run scripts/figures"]
fn table_of_perks_at_each_scale() {
    let played = |stage: usize, perks: &[Perk]| {
        let plan = Plan::open(Seed(1), Difficulty::Normal);
        let mut run = Migration::new(plan, Route::deal(plan, &CAMPAIGN, None).unwrap().into());
        (1..stage).for_each(|_| run.go_on_with(&[]));
        run.go_on_with(perks);
        let mut bot = MigrationBot::new(Ability::Ordinary, Picks::Best, Seed(1));
        (0..Ticks::from_seconds(25.0).0).for_each(|_| _ = run.step(&[bot.play(&run)]));
        (run.board().points(), run.board().lives, run.flock())
    };
    for stage in [1, 3, 6, 7] {
        let plain = played(stage, &[]);
        let idle: Vec<_> =
            Perk::ALL.par_iter().filter(|&&perk| played(stage, &[perk]) == plain).collect();
        println!("In stage {}, these had not acted yet: {idle:?}", stage + 1);
    }
}
