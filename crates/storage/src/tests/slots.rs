//! When a run leaves its slot: only for the records, and never because of a stale copy of the game.

use rules::game::breakout::Phase;

use super::*;

const SLOT: &str = "migration.json";

/// A Migration that has cleared so many `stages`.
fn after(stages: usize) -> SavedGame {
    let mut run = migration_of(1);
    (0..stages).for_each(|_| run.go_on_with(&[rules::game::breakout::Perk::Clutch]));
    saved(7, 1_000 * stages as u32, AnyGame::Migration(run))
}

fn ended(mut saved: SavedGame) -> SavedGame {
    if let AnyGame::Migration(run) = &mut saved.game {
        run.parts_mut().1.phase = Phase::GameOver;
    }
    saved
}

fn another() -> SavedGame {
    saved(8, 0, AnyGame::Migration(migration_of(2)))
}

fn history(home: &Home) -> Vec<usize> {
    home.open().records().past_runs().iter().map(|run| run.stages).collect()
}

#[test]
fn a_run_that_ends_stays_in_its_slot_until_it_is_in_the_records() {
    let home = Home::with(RECORDS, "?");
    [after(1), ended(after(2))].iter().for_each(|run| home.open().save_game(run));
    assert!(home.open().saved_game(SaveSlot::Migration).is_none() && home.path(SLOT).exists());

    fs::remove_file(home.path(RECORDS)).unwrap();
    assert_eq!(home.open().saved_game(SaveSlot::Migration), None);
    assert_eq!((history(&home), home.path(SLOT).exists()), (vec![2], false));
}

#[test]
fn a_run_that_is_replaced_waits_for_the_records() {
    let home = Home::with(RECORDS, "?");
    [after(2), another()].iter().for_each(|run| home.open().save_game(run));
    assert_eq!(home.open().saved_game(SaveSlot::Migration), Some(another()));

    fs::remove_file(home.path(RECORDS)).unwrap();
    home.open().record(win());
    assert_eq!(history(&home), [2]);
    assert_eq!(formats::folder::visible(&home.folder()).unwrap().count(), 2);
}

#[test]
fn a_stale_copy_neither_undoes_a_run_nor_revives_it() {
    let home = Home::new();
    let (mut busy, mut stale) = (home.open(), home.open());
    busy.save_game(&after(2));
    stale.save_game(&after(1));
    assert_eq!(home.open().saved_game(SaveSlot::Migration), Some(after(2)));

    busy.save_game(&ended(after(3)));
    stale.save_game(&after(1));
    assert_eq!(home.open().saved_game(SaveSlot::Migration), None);

    stale.save_game(&another());
    busy.save_game(&ended(after(1)));
    assert_eq!(
        (history(&home), home.open().saved_game(SaveSlot::Migration)),
        (vec![3], Some(another()))
    );
}

#[test]
fn co_op_has_a_slot_of_its_own_even_when_it_was_saved_in_the_other() {
    let home = Home::with(SAVE, sample_of_format(3, SAVE));
    let mut store = home.open();
    assert_eq!(store.saved_game(SaveSlot::Solo), None);
    store.keep(&new_game(1));
    let seats = |slot| home.open().saved_game(slot).unwrap().game.board().unwrap().seats.len();
    assert_eq!([SaveSlot::Solo, SaveSlot::Coop].map(seats), [1, 2]);
}
