//! What the leaders, the forks and the perks are worth to the ordinary bot.

use physics::random::Seed;
use rayon::prelude::*;
use rules::bot::{Ability, Forks, MigrationBot, Picks};
use rules::game::breakout::{Difficulty, Perk};
use rules::game::migration::{Leader, Migration, Plan, Route};
use rules::game::{Event, Game, Player, Ticks};
use rules::level::BossKind;

use super::campaign::CAMPAIGN;
use super::migration::{fly, plan_for, print, print_stages};
use super::{median, seeds};

/// From the environment variable `LEADERS`, such as `duck,owl`, or else all.
fn leaders() -> Vec<Leader> {
    let named = |names: String| names.split(',').map(|it| Leader::from_key(it).unwrap()).collect();
    std::env::var("LEADERS").map_or(Leader::ALL.to_vec(), named)
}

fn led_by(leader: Leader, seed: Seed) -> Plan {
    Plan { leader: Some(leader), ..Plan::open(seed, Difficulty::Normal) }
}

fn bot(seed: Seed) -> MigrationBot {
    MigrationBot::new(Ability::Ordinary, Picks::Best, seed)
}

#[test]
#[ignore = "prints a table: run scripts/figures"]
fn table_of_leaders() {
    let runs = |&leader: &Leader| {
        print(leader.key(), seeds(30), |seed| fly(led_by(leader, seed), bot(seed)))
    };
    let all = Vec::from_iter(leaders().iter().flat_map(runs));
    print_stages(&all);
    println!("Hybrids in a run: {}", median(all.iter().map(|run| run.hybrids as f32)));
    for number in [2, 5, 8] {
        for &kind in BossKind::ALL {
            let stages = all.iter().filter_map(|run| run.stages.get(number));
            let won = stages.filter(|it| it.boss == Some(kind) && it.is_cleared);
            let times = Vec::from_iter(won.map(|it| Ticks(it.ticks).seconds()));
            if !times.is_empty() {
                println!(
                    "{kind:?} in stage {}: {} fights of {:.0} s",
                    number + 1,
                    times.len(),
                    median(times)
                );
            }
        }
    }
}

#[test]
#[ignore = "prints a table: run scripts/figures"]
fn table_of_forks() {
    for forks in [Forks::ByBuild, Forks::Milder, Forks::Richer] {
        print(&format!("{forks:?}"), seeds(180), |seed| {
            fly(plan_for(seed, Difficulty::Normal), bot(seed).forking(forks))
        });
    }
}

/// In stage 4 with this perk alone, taken after stage 1: the lives that it costs. A full gauge counts as one.
fn lives_lost(leader: Leader, perk: Option<Perk>, seed: Seed) -> f32 {
    let plan = led_by(leader, seed);
    let mut run = Migration::new(plan, Route::deal(plan, &CAMPAIGN, None).unwrap().into());
    let lives = run.board().lives;
    run.go_on_with(perk.as_slice());
    let given = run.board().lives as f32 - lives as f32;
    (0..2).for_each(|_| run.go_on_with(&[]));
    run.parts_mut().1.lives = 50;
    let (mut bot, mut lost) = (bot(seed), 0.0);
    while !run.board().is_over() {
        let capacity = run.board().wall.unwrap().capacity as f32;
        for event in run.step(&[bot.play(&run)]) {
            match event {
                Event::LifeLost { to: rules::game::Peril::Ball } => lost += 1.0,
                Event::BrickPassed { .. } => lost += 1.0 / capacity,
                _ => {}
            }
        }
    }
    // A life serves a whole run, of which this stage is about a sixth.
    lost - given / 6.0
}

#[test]
#[ignore = "prints a table: run scripts/figures"]
fn table_of_best_perks() {
    let seeds = seeds(30);
    for leader in leaders() {
        let mean = |perk| {
            (1..=seeds).map(|seed| lives_lost(leader, perk, Seed(seed))).sum::<f32>() / seeds as f32
        };
        let offered = Perk::ALL.par_iter().filter(|perk| !leader.spec().spurns.contains(perk));
        let mut all = Vec::from_par_iter(offered.map(|&perk| (perk, mean(Some(perk)))));
        all.sort_by(|a, b| a.1.total_cmp(&b.1));
        println!("{leader:?}, {:.2} with none: {all:.2?}", mean(None));
    }
}
