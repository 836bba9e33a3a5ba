//! Saving a game of Breakout, and going on with it.

use std::collections::BTreeSet;

use rules::game::SeatId;
use rules::game::breakout::woodpecker::Task;
use rules::game::breakout::{Breakout, FallingDrop, Seat, Solidity};
use rules::level::{DropKind, Effect};
use serde_json::{Value, json};

use super::*;

/// What is going on in `game`, so that a test can show that it met everything.
fn happenings(game: &Breakout) -> impl Iterator<Item = &'static str> {
    let Seat { paddle, gun, solidity, effects, .. } = &game.seats[0];
    let task = game.woodpecker.task;
    let states = [
        ("arriving", !game.birds.arriving.is_empty()),
        ("tumbling", !game.birds.tumbling.is_empty()),
        ("fuse", !game.fuses.is_empty()),
        ("wound", !game.bricks.wounds.is_empty()),
        ("shot", !gun.shots.is_empty()),
        ("two balls", game.balls.len() > 1),
        ("resizing", paddle.length != paddle.wanted_length),
        ("faded", *solidity == Solidity::Faded),
        ("flying", matches!(task, Task::Flying(_))),
        ("pecking", matches!(task, Task::Pecking { .. })),
    ];
    let effects = effects.running().map(Into::into);
    states.into_iter().filter_map(|(name, is_so)| is_so.then_some(name)).chain(effects)
}

#[test]
fn a_game_saved_and_loaded_at_every_tick_plays_as_one_that_never_was() {
    let mut gifts = DropKind::ALL.iter().copied().cycle();
    let mut seen = BTreeSet::new();
    for seed in 0..4 {
        let (mut game, mut bot) = (new_game(seed), BreakoutBot::new(Ability::Expert, Seed(seed)));
        // Late in a level the woodpecker has no patience.
        game.board_mut().woodpecker.watched = Ticks::from_seconds(220.0 * seed as f32);
        let mut twin = game.clone();
        for tick in 0..3_000 {
            if tick % 150 == 0 && game.outcome().is_none() {
                let (kind, centre) = (gifts.next().unwrap(), game.board().seats[0].paddle.centre());
                for run in [&mut game, &mut twin] {
                    run.board_mut().drops.push(FallingDrop::new(kind, centre, SeatId::FIRST));
                }
            }
            twin = through_text(&twin).unwrap();
            let mut input = bot.play(&game);
            (input.birds, input.hurry) = (matches!(tick % 1_000, 500..505 | 510), tick % 700 < 20);
            // Long enough for a ghost to fade.
            if tick % 150 < 30 {
                input.steer = Default::default();
            }
            let inputs = [input];
            assert_eq!(twin.step(&inputs), game.step(&inputs), "seed {seed}, tick {tick}");
            assert_eq!(twin, game, "seed {seed}, tick {tick}");
            seen.extend(happenings(game.board()));
        }
    }
    assert_eq!(seen.len(), 10 + Effect::ALL.len(), "{seen:?}");
}

#[test]
fn a_fight_among_moving_bricks_is_saved_whole_at_any_moment() {
    let pack = formats::open_pack(
        Path::new("../../tests/fixtures/levels/format-2.toml").canonicalize().unwrap().as_path(),
    )
    .unwrap();
    let mut run = Run::new(pack.into(), 0, Setup::default(), Presence::Invited, Seed(1));
    let (mut bot, mut warnings) = (BreakoutBot::new(Ability::Novice, Seed(1)), 0);
    for _ in 0..60 {
        (0..53).for_each(|_| _ = run.step(&[bot.play(&run)]));
        warnings += u32::from(run.board().boss.as_ref().unwrap().aim.is_some());
        assert_eq!(through_text(&run).as_ref(), Ok(&run));
    }
    assert!(warnings > 0);
}

#[test]
fn every_campaign_level_can_be_saved() {
    let pack = std::sync::Arc::new(formats::campaign());
    for index in 0..pack.entries.len() {
        let setup = Setup { difficulty: Difficulty::ALL[index % 4], ..Setup::default() };
        let mut run = Run::new(pack.clone(), index, setup, Presence::Invited, Seed(1));
        play(&mut run, 600);
        assert_eq!(through_text(&run), Ok(run));
    }
}

#[test]
fn a_save_finds_its_levels_from_any_folder() {
    let pack = formats::open_pack(Path::new("../../tests/fixtures/levels/format-1.toml")).unwrap();
    let run = through_text(&Run::new(pack.into(), 0, Setup::default(), Presence::Away, Seed(1)));
    assert!(run.unwrap().pack().entries[0].file.is_absolute());
}

#[test]
fn continue_works_after_the_pack_has_gone_and_until_the_game_is_over() {
    let home = Home::with("packs/Mine/1.toml", BUSY_LEVEL);
    let pack = formats::open_pack(&home.path("packs/Mine")).unwrap();
    let mut game = Run::new(pack.into(), 0, Setup::default(), Presence::Invited, Seed(1));
    play(&mut game, 500);
    home.open().keep(&game);
    fs::remove_dir_all(home.path("packs")).unwrap();

    let mut store = home.open();
    assert_eq!(store.kept(), Some(game));
    store.keep(&lost(new_game(1)));
    assert_eq!([store.kept(), home.open().kept()], [None, None]);
    assert_no_notice(&mut store);
}

#[test]
fn a_game_that_would_not_load_never_replaces_one_that_does() {
    let home = Home::new();
    let (mut store, mut broken) = (home.open(), new_game(1));
    store.keep(&new_game(1));
    broken.board_mut().pace = f32::NAN;
    store.keep(&broken);
    assert_one_notice(&mut store, "Cannot save");
    assert_eq!(home.open().kept().unwrap(), new_game(1));
}

#[test]
fn a_game_for_two_is_saved_whole() {
    let mut run = Run::for_seats(2, pack().into(), 1, Setup::default(), Presence::Invited, Seed(1));
    let mut bots = [0, 1].map(|seat| BreakoutBot::seated(SeatId(seat), Ability::Expert, Seed(1)));
    for _ in 0..40 {
        (0..47).for_each(|_| _ = run.step(&bots.each_mut().map(|bot| bot.play(&run))));
        assert_eq!(through_text(&run).as_ref(), Ok(&run));
    }
    assert_eq!(run.standing().run_terms, Terms::Coop);
}

/// The pointer of every number, truth value and grid row in `value`, with another for its place.
fn changes(value: &Value, pointer: String) -> Vec<(String, Value)> {
    let within = |key: &dyn std::fmt::Display, inner| changes(inner, format!("{pointer}/{key}"));
    match value {
        Value::Array(items) => (0..2).zip(items).flat_map(|(at, item)| within(&at, item)).collect(),
        Value::Object(fields) => fields.iter().flat_map(|(key, item)| within(key, item)).collect(),
        Value::Bool(truth) => vec![(pointer, (!truth).into())],
        Value::Number(number) => {
            let other = number
                .as_u64()
                .map_or_else(|| json!(number.as_f64().unwrap() * 0.99 + 0.001), |it| json!(it ^ 1));
            vec![(pointer, other)]
        }
        Value::String(text) if pointer.contains("/bricks/") && text.len() > 8 => {
            vec![(
                pointer,
                format!("{}{}", if text.starts_with('1') { '2' } else { '1' }, &text[1..]).into(),
            )]
        }
        Value::String(_) | Value::Null => Vec::new(),
    }
}

#[test]
fn changing_any_saved_field_of_a_game_changes_its_checksum() {
    let mut checked = 0;
    for (name, slot, text) in [
        (SAVE, SaveSlot::Solo, sample(SAVE)),
        ("migration.json", SaveSlot::Migration, sample("migration.json")),
    ] {
        let home = Home::with(name, text);
        let original = home.open().saved_game(slot).unwrap();
        home.open().save_game(&original);
        let file: Value = home.text(name).parse().unwrap();
        // These say which run it is and where its files were, and are no part of the game.
        let is_of_the_game = |pointer: &str| {
            !matches!(pointer, "/id" | "/played") && !pointer.ends_with("grid_line")
        };
        for (pointer, other) in
            changes(&file, String::new()).into_iter().filter(|it| is_of_the_game(&it.0))
        {
            let mut changed = file.clone();
            *changed.pointer_mut(&pointer).unwrap() = other;
            home.put(name, changed.to_string());
            // What is refused, or is dropped as meaningless, is not saved.
            if let Some(saved) =
                slot.read(&home.path(name)).ok().flatten().filter(|it| it.game != original.game)
            {
                assert_ne!(saved.game.checksum(), original.game.checksum(), "{name}: {pointer}");
                checked += 1;
            }
        }
    }
    assert!(checked > 200, "{checked}");
}
