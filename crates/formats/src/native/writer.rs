//! Writes a level as a person would type it.

use physics::flock::Species;
use rules::level::{Bumper, Level, Roster, Scale, Tile, USUAL_PACE};

use super::{EMPTY, FORMAT, goal_keys, mover_keys, palette_keys};

/// Text from which [`from_toml`](super::from_toml) gives back exactly this level, if it is valid.
pub fn to_toml(level: &Level) -> String {
    let mut text = format!("format = {FORMAT}\n");
    text += &string_key("name", &level.name);
    if !level.author.is_empty() {
        text += &string_key("author", &level.author);
    }
    if let Some(world) = level.world {
        text += &string_key("world", world.name());
    }
    if level.flock != Roster::USUAL {
        let present = Species::ALL.into_iter().filter(|&species| level.flock.count(species) > 0);
        let counts = present.map(|it| format!(" {} = {}", <&str>::from(it), level.flock.count(it)));
        text += &format!("flock = {{{} }}\n", Vec::from_iter(counts).join(","));
    }
    if let Some(boss) = level.boss {
        text += &string_key("boss", boss.spec().key);
    }
    if level.pace != USUAL_PACE {
        text += &format!("pace = {}\n", level.pace);
    }
    if level.scale != Scale::One {
        text += &format!("scale = {}\n", level.scale.number());
    }
    if let Some(speed) = level.oncoming {
        text += &format!("oncoming = {speed}\n");
    }
    text += &goal_keys::to_toml(level.goal);
    if !level.hint.is_empty() {
        text += &string_key("hint", &level.hint);
    }
    text += &grid_key(level, "bricks", |tile| Some(tile.brick?.spec().symbol));
    if level.counts().drops > 0 {
        text += &grid_key(level, "drops", |tile| Some(tile.drop?.spec().symbol));
    }
    text += &palette_keys::to_toml(level.palette);
    for Bumper { x, y, radius } in &level.bumpers {
        text += &format!("\n[[bumpers]]\nx = {x:?}\ny = {y:?}\nradius = {radius:?}\n");
    }
    text + &String::from_iter(level.movers.iter().map(mover_keys::to_toml))
}

fn grid_key(level: &Level, key: &str, symbol: fn(&Tile) -> Option<char>) -> String {
    let mut rows = String::new();
    for (cell, tile) in level.tiles.iter() {
        rows.push(symbol(tile).unwrap_or(EMPTY));
        if cell.column + 1 == level.tiles.columns() {
            rows.push('\n');
        }
    }
    format!("{key} = '''\n{rows}'''\n")
}

fn string_key(key: &str, value: &str) -> String {
    format!("{key} = {}\n", toml::Value::from(value))
}
