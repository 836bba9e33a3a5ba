//! From each earlier format of the saved game to the next. None of these ever changes.

use std::path::Path;

use serde_json::{Value, json};

use crate::json::{Upgrade, for_each, put, take};

pub const ALL: &[Upgrade] = &[to_format_2, to_format_3];

/// Format 1 named an effect by the symbol of its drop.
const EFFECTS_OF_FORMAT_1: [(&str, &str); 15] = [
    ("$", "gold_shower"),
    ("s", "sticky"),
    ("f", "floor"),
    ("g", "gun"),
    ("e", "energy_ball"),
    ("*", "explosive_ball"),
    ("<", "slow"),
    ("m", "good_magnet"),
    ("w", "weak_ball"),
    (">", "fast"),
    ("i", "frozen"),
    ("d", "darkness"),
    ("c", "chaos"),
    ("~", "ghost"),
    ("n", "bad_magnet"),
];

/// Format 3 only adds values: a second seat, and the terms of co-op.
fn to_format_3(_file: &mut Value) -> Option<()> {
    Some(())
}

/// Format 1 had one paddle, and knew nothing of the run beyond its level.
fn to_format_2(file: &mut Value) -> Option<()> {
    let lives = file.pointer("/game/lives")?.clone();
    let run = json!({ "lives_before": lives, "level_terms": "earlier", "run_terms": "earlier" });
    put(file, "run", run)?;
    make_level_paths_whole(file.get_mut("pack")?)?;

    let game = file.get_mut("game")?;
    let setup = take(game, "rules")?;
    put(game, "setup", setup)?;
    gather_the_seat(game)?;
    put(game, "boss", Value::Null)?;
    put(game, "is_finishing", false)?;
    put(game.get_mut("bricks")?, "clocks", json!([]))?;
    put(game.get_mut("tally")?, "ticks_with_birds", 0)?;
    for_each(game, "/balls", |ball| put(ball, "owner", 0))?;
    for_each(game, "/drops", |drop| put(drop, "towards", 0))?;

    for_each(game, "/fuses", |fuse| {
        let seat = (take(fuse, "cause")? == "player").then_some(0);
        put(fuse, "charge", "blast")?;
        put(fuse, "lit_by", seat)
    })?;
    list_the_birds(game.get_mut("birds")?)?;
    let woodpecker = game.get_mut("woodpecker")?;
    let task = take(woodpecker, "errand")?;
    put(woodpecker, "task", task)
}

fn gather_the_seat(game: &mut Value) -> Option<()> {
    for_each(game, "/effects", |timer| {
        let symbol = take(timer, "kind")?;
        put(timer, "effect", EFFECTS_OF_FORMAT_1.iter().find(|(old, _)| symbol == *old)?.1)
    })?;
    let points_before = take(game.get_mut("tally")?, "points_before")?;
    put(game.get_mut("score")?, "points_before", points_before)?;
    put(game.get_mut("paddle")?, "breath", 1.0)?;
    put(game.get_mut("paddle")?, "whistle", "resting")?;
    let mut seat =
        json!({ "is_hurrying": false, "solidity": take(game.get_mut("paddle")?, "substance")? });
    for key in ["paddle", "gun", "score", "effects"] {
        put(&mut seat, key, take(game, key)?)?;
    }
    put(game, "seats", [seat])
}

/// Format 1 always had the same flock.
fn list_the_birds(birds: &mut Value) -> Option<()> {
    let species = ["chick", "chicken", "duck", "owl", "parrot", "penguin"];
    put(birds, "roster", Vec::from_iter(species.into_iter().cycle().take(14)))?;
    put(birds, "is_button_held", false)?;
    put(birds, "chain", 0)?;
    put(birds, "chain_left", 0)?;
    for_each(birds, "/tumbling", |tumbler| put(tumbler, "owner", 0).and(put(tumbler, "blows", 0)))
}

/// Format 1 gave each level's file as it was typed, which holds only in the folder of the time.
fn make_level_paths_whole(pack: &mut Value) -> Option<()> {
    let (kind, home) = (pack.get("kind")?.clone(), pack.get("path")?.as_str()?.to_owned());
    for_each(pack, "/levels", |level| {
        let name = Path::new(level.get("file")?.as_str()?).file_name().unwrap_or_default();
        match kind.as_str()? {
            "campaign" => Some(()),
            "folder" => {
                let file = Path::new(&home).join(name);
                put(level, "file", file.to_str()?)
            }
            _ => put(level, "file", home.as_str()),
        }
    })
}
