//! From each earlier format of the saved games to the next. None of these ever changes.
//!
//! All the saved games share one format number, so the board has one too. A Migration of format 1
//! has the board of format 3, and goes through the steps between as it is.

use std::path::Path;

use physics::flock::Species;
use rules::level::DropKind;
use serde_json::{Value, json};

use crate::json::{Upgrade, for_each, put, take};
use crate::records::counted_perks;

pub const ALL: &[Upgrade] = &[to_format_2, to_format_3, to_format_4];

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

fn is_migration(file: &Value) -> bool {
    file.get("forks").is_some()
}

/// Format 4 lays the board out as the rules do, and gives every run an id.
fn to_format_4(file: &mut Value) -> Option<()> {
    if is_migration(file) {
        put(file, "difficulty", file.pointer("/game/setup/difficulty")?.clone())?;
        put(file, "levels", Value::Null)?;
        let unlocked = file.get("unlocked")?.as_u64()?.try_into().unwrap_or(usize::MAX);
        put(file, "unlocked", json!(Vec::from_iter(counted_perks(unlocked))))?;
        for fork in file.get_mut("forks")?.as_array_mut()? {
            for_each(fork, "", pay_in_birds)?;
        }
        for_each(file, "/legs", |leg| {
            let won = leg.get("medals")?.as_array()?.clone();
            put(
                leg,
                "medals",
                ["cleared", "flawless", "under_par"].map(|it| won.contains(&it.into())),
            )?;
            count_species(leg.get_mut("flock")?)
        })?;
    } else {
        put(file, "id", file.pointer("/game/random/0")?.clone())?;
    }
    put(file, "played", 0)?;

    let game = file.get_mut("game")?;
    let random = take(game, "random")?;
    put(game, "random", json!({ "s": random }))?;
    rename(game.get_mut("tally")?, "ticks_in_play", "time_in_play")?;
    rename(game.get_mut("tally")?, "ticks_with_birds", "time_with_birds")?;
    if game.get("phase")? == "over" {
        put(game, "phase", "game_over")?;
    }
    for_each(game, "/seats", |seat| {
        let paddle = seat.get_mut("paddle")?;
        let whistle =
            json!({ "breath": take(paddle, "breath")?, "state": take(paddle, "whistle")? });
        put(paddle, "whistle", whistle).and(put(paddle, "agility", 1.0))?;
        for_each(seat, "/gun/shots", name_the_axes)
    })?;
    for_each(game, "/balls", |ball| put(ball, "radius", 8.0).and(gather_the_body(ball)))?;
    for_each(game, "/fuses", |fuse| {
        let seat = take(fuse, "lit_by")?;
        put(
            fuse,
            "cause",
            if seat.is_null() { json!("woodpecker") } else { json!({ "player": seat }) },
        )?;
        name_the_cell(fuse.get_mut("cell")?)
    })?;
    for_each(game, "/drops", |drop| {
        let kind = DropKind::from_symbol(drop.get("kind")?.as_str()?.parse().ok()?)?;
        put(drop, "kind", json!(kind)).and(name_the_axes(drop.get_mut("centre")?))
    })?;
    if let Some(boss) = game.get_mut("boss").filter(|boss| !boss.is_null()) {
        take(boss, "turn");
        count_species(boss.get_mut("captives")?)?;
        boss.get_mut("aim").filter(|aim| !aim.is_null()).map_or(Some(()), name_the_axes)?;
    }
    lay_out_the_bricks(game.get_mut("bricks")?)?;
    lay_out_the_woodpecker(game.get_mut("woodpecker")?)?;
    lay_out_the_birds(game.get_mut("birds")?)
}

/// Points and a wider choice are rewards no more.
fn pay_in_birds(stage: &mut Value) -> Option<()> {
    match stage.get("reward")?.as_str()? {
        "choice" | "purse" => put(stage, "reward", "pair"),
        "hoard" => put(stage, "reward", "colony"),
        _ => Some(()),
    }
}

fn lay_out_the_bricks(bricks: &mut Value) -> Option<()> {
    // There is no frost any more.
    take(bricks, "frost");
    for_each(bricks, "/wounds", |wound| name_the_cell(wound.get_mut("cell")?))
}

fn lay_out_the_woodpecker(woodpecker: &mut Value) -> Option<()> {
    name_the_axes(woodpecker.get_mut("position")?)?;
    if let Some(flying) = woodpecker.pointer_mut("/task/flying") {
        *flying = take(flying, "cell")?;
        name_the_cell(flying)?;
    }
    woodpecker.pointer_mut("/task/pecking/cell").map_or(Some(()), name_the_cell)
}

fn lay_out_the_birds(birds: &mut Value) -> Option<()> {
    let chain = json!({ "length": take(birds, "chain")?, "left": take(birds, "chain_left")? });
    put(birds, "chain", chain).and(count_species(birds.get_mut("roster")?))?;
    for_each(birds, "/flock", gather_the_body)?;
    for_each(birds, "/tumbling", |tumbler| gather_the_body(tumbler.get_mut("bird")?))?;
    for_each(birds, "/arriving", |arrival| {
        gather_the_body(arrival.get_mut("bird")?).and(name_the_axes(arrival.get_mut("spot")?))
    })
}

fn gather_the_body(thing: &mut Value) -> Option<()> {
    let (mut centre, mut velocity) = (take(thing, "centre")?, take(thing, "velocity")?);
    name_the_axes(&mut centre).and(name_the_axes(&mut velocity))?;
    let radius = take(thing, "radius")?;
    put(thing, "body", json!({ "centre": centre, "velocity": velocity, "radius": radius }))
}

fn name_the_axes(pair: &mut Value) -> Option<()> {
    *pair = json!({ "x": pair.get(0)?, "y": pair.get(1)? });
    Some(())
}

fn name_the_cell(pair: &mut Value) -> Option<()> {
    *pair = json!({ "column": pair.get(0)?, "row": pair.get(1)? });
    Some(())
}

/// From a species for each bird to a count for each species.
fn count_species(birds: &mut Value) -> Option<()> {
    let all: Vec<Species> = serde_json::from_value(birds.take()).ok()?;
    *birds = json!(Species::ALL.map(|species| all.iter().filter(|&&it| it == species).count()));
    Some(())
}

fn rename(object: &mut Value, old: &str, new: &str) -> Option<()> {
    let value = take(object, old)?;
    put(object, new, value)
}

/// Format 3 only adds values: a second seat, and the terms of co-op.
fn to_format_3(_file: &mut Value) -> Option<()> {
    Some(())
}

/// Format 1 had one paddle, and knew nothing of the run beyond its level.
fn to_format_2(file: &mut Value) -> Option<()> {
    if is_migration(file) {
        return Some(());
    }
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
