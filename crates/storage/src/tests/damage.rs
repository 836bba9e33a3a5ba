//! Files that are damaged, or come from a newer release.

use serde_json::{Value, json};

use super::*;

/// Reads all three files, and tries every way of writing them.
fn use_everything(store: &mut Store) {
    store.kept();
    store.change_settings(|settings| settings.aim_line = true);
    store.record(win());
    store.keep(&new_game(1));
}

#[test]
fn a_damaged_or_newer_file_is_named_once_and_never_touched() {
    let newer = "format 99 needs a newer Flockout; this one reads up to format 4. Nothing is saved";
    let cases: [(_, Vec<u8>, _); 10] = [
        (SETTINGS, "muted = true\nformat = 99\nnew = 1".into(), format!(":2: {newer}")),
        (SETTINGS, vec![0; 100], ":1: ".into()),
        (SETTINGS, vec![b'#'; 70_000], ": the file is over the limit of 64 KiB".into()),
        (RECORDS, "{\"new\": 1,\n\"format\": 99}".into(), format!(": {newer}")),
        (RECORDS, "{".into(), ":1: EOF".into()),
        (RECORDS, sample(RECORDS).replace("\"pong\"", "\"ping\"").into(), ":".into()),
        (RECORDS, b"{\n\"\xff\"".into(), ":2: this line is not UTF-8".into()),
        (SAVE, "{\"format\": 99}".into(), format!(": {newer}")),
        (SAVE, sample(SAVE)[..999].into(), ":".into()),
        (SAVE, vec![b'['; 100_000], ":1: ".into()),
    ];
    for (name, bytes, cause) in cases {
        let home = Home::with(name, &bytes);
        let mut store = home.open();
        use_everything(&mut store);
        assert_one_notice(&mut store, &format!("{name}{cause}"));
        assert_eq!(*store.settings(), Settings { aim_line: true, ..Default::default() });
        assert_eq!((wins(&store), store.kept().unwrap()), (1, new_game(1)));
        drop(store);
        assert_eq!(fs::read(home.path(name)).unwrap(), bytes);
    }
}

#[test]
fn an_empty_file_is_as_if_absent() {
    for name in [SETTINGS, RECORDS, SAVE] {
        let home = Home::with(name, "\n");
        let mut store = home.open();
        use_everything(&mut store);
        assert_no_notice(&mut store);
        assert!(home.text(name).contains("format"), "{name}");
    }
}

#[test]
fn a_damaged_file_that_is_set_aside_is_kept_whole_and_started_afresh() {
    for name in [SETTINGS, RECORDS, SAVE] {
        let home = Home::with(name, "{cut sho");
        home.put(&format!("{name}.damaged-1"), "earlier");
        let mut store = home.open();
        use_everything(&mut store);
        assert_eq!(Vec::from_iter(store.damaged_files()), [&home.path(name)]);
        store.set_damaged_files_aside();
        assert_eq!(store.damaged_files().count(), 0);
        assert_eq!(
            [1, 2].map(|copy| home.text(&format!("{name}.damaged-{copy}"))),
            ["earlier", "{cut sho"]
        );
        let mut later = home.open();
        assert_eq!((wins(&later), later.settings().aim_line), (1, true));
        assert_eq!(later.kept(), Some(new_game(1)));
    }
}

#[test]
fn moving_a_damaged_file_away_lets_this_runs_records_be_written() {
    let home = Home::with(RECORDS, "?");
    let mut store = home.open();
    store.record(win());
    fs::remove_file(home.path(RECORDS)).unwrap();
    store.record(win());
    assert_eq!(wins(&home.open()), 2);
}

#[test]
fn a_save_that_is_mended_is_not_lost_to_a_run_that_ended_meanwhile() {
    let home = Home::with(SAVE, "?");
    let mut store = home.open();
    store.keep(&lost(new_game(1)));
    home.put(SAVE, sample(SAVE));
    drop(store);
    assert_eq!(home.text(SAVE), sample(SAVE));
}

fn save_with(pointer: &str, value: Value) -> String {
    let mut save: Value = serde_json::from_str(&sample(SAVE)).unwrap();
    *save.pointer_mut(pointer).unwrap() = value;
    format!("{save:#}")
}

#[test]
fn each_fault_of_a_save_is_named() {
    let faults = [
        ("/level", json!(3), "the pack has no level 3"),
        ("/pack/levels/0/toml", json!("bricks = 'Q'"), "in level 1, "),
        ("/game/lives", json!(100), "there are 100 lives; the limit is 99"),
        ("/game/balls/0/velocity/0", json!(1e9), "is not from -5000 to 5000"),
        ("/game/pace", json!(1e9), "the pace: "),
        ("/game/balls/0/centre/0", json!(-500), "outside the field"),
        ("/game/next_ball", json!(0), "a ball's id is not its own"),
        ("/game/gun/shots", json!(vec![[0, 0]; 4_097]), "4097 shots; the limit is 4096"),
        ("/game/bricks/kinds/0", json!("r"), "not all of one length"),
        ("/game/bricks/drops/0", json!("é............"), "`é` is no symbol"),
        ("/game/fuses/0/cell", json!([13, 0]), "a cell is outside the grid"),
        ("/game/effects/0/total", json!(0), "more than it began with"),
        ("/game/tally/points_before", json!(u64::MAX), "the score does not add up"),
        ("/game/birds/presence", json!("away"), "the birds are away and in"),
        ("/game/random", json!([0, 0, 0, 0]), "all zeros"),
    ];
    for (pointer, value, cause) in faults {
        let home = Home::with(SAVE, save_with(pointer, value));
        let mut store = home.open();
        assert_eq!(store.kept(), None, "{pointer}");
        assert_one_notice(&mut store, cause);
    }
}

fn numbers(value: &Value, pointer: &str) -> Vec<String> {
    let within = |key: &dyn std::fmt::Display, inner| numbers(inner, &format!("{pointer}/{key}"));
    match value {
        Value::Number(_) => vec![pointer.into()],
        // The first two items stand for the rest.
        Value::Array(items) => (0..2).zip(items).flat_map(|(at, item)| within(&at, item)).collect(),
        Value::Object(fields) => fields.iter().flat_map(|(key, item)| within(key, item)).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn a_save_with_any_number_changed_is_refused_or_plays_on_and_saves_again() {
    let values = json!([0, 16, -1_000, 2_000, 5_000, 1e-40, 1e30, u32::MAX, u64::MAX]);
    let (home, mut accepted) = (Home::new(), 0);
    for pointer in numbers(&serde_json::from_str(&sample(SAVE)).unwrap(), "") {
        for value in values.as_array().unwrap() {
            home.put(SAVE, save_with(&pointer, value.clone()));
            let mut store = home.open();
            let Some(mut saved) = store.kept() else {
                assert_one_notice(&mut store, SAVE);
                continue;
            };
            play(&mut saved, 240);
            let again = through_text(&saved);
            assert_eq!(again.err(), None, "{pointer} = {value}");
            accepted += 1;
        }
    }
    assert!(accepted > 100, "{accepted}");
}
