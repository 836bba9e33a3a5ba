//! The Migration's slot, and its history in the records.

use rules::bot::{MigrationBot, Picks};
use rules::game::breakout::Perk;
use rules::game::migration::{Migration, Rung};
use serde_json::{Value, json};

use super::*;

const SLOT: &str = "migration.json";

fn past_run(stages: usize, rung: usize) -> PastRun {
    let past_run = PastRun::of(EntryId::fresh(), &migration_of(1), "2027-03-21".parse().unwrap());
    PastRun { stages, rung: Rung::new(rung), perks: vec![Perk::Echo], ..past_run }
}

#[test]
fn a_run_is_saved_whole_in_play_and_at_each_choice_apart_from_the_campaign() {
    let (home, id, mut run) = (Home::new(), EntryId::fresh(), migration_of(1));
    let (mut store, mut bot) =
        (home.open(), MigrationBot::new(Ability::Expert, Picks::Best, Seed(1)));
    store.save_game(&new_game(1));
    let mut check = |run: &Migration| {
        store.save_migration(id, run);
        assert_no_notice(&mut store);
        assert_eq!(home.open().saved_migration(), Some(SavedMigration { id, run: run.clone() }));
    };
    for perks in Perk::ALL.chunks(5) {
        run.go_on_with(perks);
        for _ in 0..2 {
            (0..200).for_each(|_| _ = run.step(&[bot.play(&run)]));
            check(&run);
        }
    }
    let mut run = migration_of(2);
    run.win_stage();
    check(&run);
    run.pick(0);
    check(&run);
    store.discard_saved_migration();
    assert_eq!(
        (home.open().saved_migration(), home.open().saved_game()),
        (None, Some(new_game(1)))
    );
}

#[test]
fn the_format_1_sample_opens_and_plays_on() {
    let home = Home::with(SLOT, sample(SLOT));
    let SavedMigration { mut run, .. } = home.open().saved_migration().unwrap();
    let (stages, mut bot) =
        (run.stages_cleared(), MigrationBot::new(Ability::Expert, Picks::Best, Seed(1)));
    assert!(
        !run.journey().perks.is_empty()
            && run.board().bricks.iter().any(|(_, brick)| brick.frost > 0)
    );
    while run.stages_cleared() == stages && run.outcome().is_none() {
        run.step(&[bot.play(&run)]);
    }
    assert_eq!(run.stages_cleared(), stages + 1);
}

#[test]
fn a_file_whose_parts_disagree_is_named_and_kept() {
    let faults = [
        ("/legs/0/way", json!(2), "not on the route"),
        ("/legs/0/perks", json!(60), "not on the route"),
        ("/legs", json!([]), "not on the route"),
        ("/forks/4", json!([]), "a fork is missing"),
        ("/choice", json!("fork"), "does not fit"),
        ("/perks/0", json!("jetpack"), "`jetpack` is no perk"),
        ("/perks", json!(vec!["twin-serve"; 9]), "too often"),
    ];
    for (pointer, value, cause) in faults {
        let mut file: Value = sample(SLOT).parse().unwrap();
        *file.pointer_mut(pointer).unwrap() = value;
        let home = Home::with(SLOT, file.to_string());
        let mut store = home.open();
        assert_eq!(store.saved_migration(), None);
        store.save_migration(EntryId::fresh(), &migration_of(1));
        assert_one_notice(&mut store, cause);
        assert_eq!(home.text(SLOT), file.to_string());
    }
}

#[test]
fn stages_unlock_perks_and_a_win_opens_the_next_rung() {
    let home = Home::new();
    let standing = || {
        let records = home.open().records().clone();
        (
            records.perks_unlocked(),
            records.next_unlock(0).map(|it| it.stages_to_go),
            records.top_rung().number(),
        )
    };
    assert_eq!(standing(), (12, Some(3), 1));
    let lost = past_run(4, 1);
    (0..2).for_each(|_| home.open().record(Achievement::Migration(lost.clone())));
    assert_eq!((standing(), home.open().records().past_runs()), ((13, Some(2), 1), &[lost][..]));
    (1..=10).for_each(|rung| home.open().record(Achievement::Migration(past_run(9, rung))));
    assert_eq!(standing(), (40, None, 10));
}

fn migration_of(seed: u64) -> Migration {
    let plan = rules::game::migration::Plan::open(physics::random::Seed(seed), Default::default());
    crate::StageSource::Own.start(plan).unwrap()
}
