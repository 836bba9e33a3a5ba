//! The Migration's slot, and its history in the records.

use rules::bot::{MigrationBot, Picks};
use rules::game::breakout::Perk;
use rules::game::migration::{Leader, Migration, Rung};
use serde_json::{Value, json};

use super::*;

const SLOT: &str = "migration.json";

fn past_run(stages: usize, rung: usize) -> PastRun {
    let past_run = PastRun::of(EntryId::fresh(), &migration_of(1), "2027-03-21".parse().unwrap());
    PastRun { stages, rung: Rung::new(rung), perks: vec!["echo".into()], ..past_run }
}

#[test]
fn a_run_is_saved_whole_in_play_and_at_each_choice_apart_from_the_campaign() {
    let (home, mut run) = (Home::new(), migration_of(1));
    let (mut store, mut bot) =
        (home.open(), MigrationBot::new(Ability::Expert, Picks::Best, Seed(1)));
    store.keep(&new_game(1));
    let mut check = |run: &Migration| {
        let saved = saved(2, 0, AnyGame::Migration(run.clone()));
        store.save_game(&saved);
        assert_no_notice(&mut store);
        assert_eq!(home.open().saved_game(SaveSlot::Migration), Some(saved));
    };
    for perks in Perk::ALL.chunks(5) {
        run.go_on_with(perks);
        for _ in 0..2 {
            (0..200).for_each(|_| _ = run.step(&[bot.play(&run)]));
            check(&run);
        }
    }
    let mut run = migration_of(2);
    check(&run);
    run.win_stage();
    check(&run);
    run.pick(0);
    check(&run);
    run.parts_mut().0.choice = None;
    run.parts_mut().1.phase = rules::game::breakout::Phase::GameOver;
    store.save_game(&saved(2, 0, AnyGame::Migration(run)));
    assert_eq!(
        (home.open().saved_game(SaveSlot::Migration), home.open().kept()),
        (None, Some(new_game(1)))
    );
}

#[test]
fn the_format_1_sample_opens_and_plays_on_standing_still() {
    let home = Home::with(SLOT, sample(SLOT));
    let AnyGame::Migration(mut run) = home.open().saved_game(SaveSlot::Migration).unwrap().game
    else {
        panic!()
    };
    let (stages, mut bot) =
        (run.stages_cleared(), MigrationBot::new(Ability::Expert, Picks::Best, Seed(1)));
    assert!(!run.journey().perks.is_empty() && run.board().wall.is_none());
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
        ("/perks/0", json!("jetpack"), "unknown variant `jetpack`"),
        ("/perks", json!(vec!["twin-serve"; 9]), "too often"),
    ];
    for (pointer, value, cause) in faults {
        let mut file: Value = sample(SLOT).parse().unwrap();
        *file.pointer_mut(pointer).unwrap() = value;
        let home = Home::with(SLOT, file.to_string());
        let mut store = home.open();
        assert_eq!(store.saved_game(SaveSlot::Migration), None);
        store.save_game(&saved(2, 0, AnyGame::Migration(migration_of(1))));
        assert_one_notice(&mut store, cause);
        assert_eq!(home.text(SLOT), file.to_string());
    }
}

#[test]
fn a_win_opens_the_next_rung_for_its_own_leader_and_the_next_run_begins_there() {
    let home = Home::new();
    let rungs =
        || [Leader::Penguin, Leader::Chicken].map(|it| home.open().records().top_rung(it).number());
    let lost = past_run(4, 1);
    (0..2).for_each(|_| home.open().record(Achievement::Migration(lost.clone())));
    assert_eq!((rungs(), home.open().records().past_runs()), ([1, 1], &[lost][..]));
    home.open().record(Achievement::Migration(PastRun {
        leader: Some(Leader::Chicken),
        ..past_run(9, 1)
    }));
    let next = home.open().records().next_plan(Seed(1), Difficulty::Kids);
    assert_eq!((rungs(), next.leader, next.rung.number()), ([1, 2], Some(Leader::Chicken), 2));
}

#[test]
fn a_daily_best_is_among_runs_of_that_day_that_are_alike() {
    let (home, day) = (Home::new(), "2027-03-21".parse().unwrap());
    let run = |points, terms, difficulty| PastRun {
        daily: Some(day),
        points,
        terms,
        difficulty,
        ..past_run(1, 1)
    };
    let (normal, standard) = (Difficulty::Normal, Terms::Standard);
    let elsewhere = PastRun { source: Some("Mine".into()), ..run(6, standard, normal) };
    for run in [
        run(1, standard, normal),
        run(2, Terms::Assisted, normal),
        run(3, Terms::Practice, normal),
        run(4, standard, Difficulty::Kids),
        elsewhere,
    ] {
        home.open().record(Achievement::Migration(run));
    }
    let best = |terms| home.open().records().daily_best(day, normal, terms);
    assert_eq!([standard, Terms::Assisted].map(best), [Some(1), Some(2)]);
}

#[test]
fn an_endless_flight_has_its_own_record_and_is_no_second_win() {
    let home = Home::new();
    for run in [past_run(9, 1), PastRun { is_endless: true, ..past_run(12, 1) }] {
        home.open().record(Achievement::Migration(run));
    }
    let records = home.open().records().clone();
    let wins = records.past_runs().iter().filter(|run| run.is_won()).count();
    assert_eq!((records.longest_flight(), wins), (Some(12), 1));
}
