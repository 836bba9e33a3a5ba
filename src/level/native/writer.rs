//! Writes a level as a person would type it.

use super::{EMPTY, FORMAT, mover_keys};
use crate::flock::Species;
use crate::level::model::{Bumper, Level, Tile};
use crate::level::roster::Roster;
use crate::level::{BrickKind, DropKind, USUAL_PACE};

impl Level {
    /// Text from which [`Level::from_toml`] gives back exactly this level, if it is valid.
    pub fn to_toml(&self) -> String {
        let mut text = format!("format = {}\n", self.earliest_format());
        text += &string_key("name", &self.name);
        if !self.author.is_empty() {
            text += &string_key("author", &self.author);
        }
        if let Some(world) = self.world {
            text += &string_key("world", world.name());
        }
        if self.flock != Roster::USUAL {
            let present = Species::ALL.into_iter().filter(|&species| self.flock.count(species) > 0);
            let counts =
                present.map(|it| format!(" {} = {}", <&str>::from(it), self.flock.count(it)));
            text += &format!("flock = {{{} }}\n", Vec::from_iter(counts).join(","));
        }
        if let Some(boss) = self.boss {
            text += &string_key("boss", boss.spec().key);
        }
        if self.pace != USUAL_PACE {
            text += &format!("pace = {}\n", self.pace);
        }
        text += &self.grid_key("bricks", |tile| Some(tile.brick?.spec().symbol));
        if self.counts().drops > 0 {
            text += &self.grid_key("drops", |tile| Some(tile.drop?.spec().symbol));
        }
        for Bumper { x, y, radius } in &self.bumpers {
            text += &format!("\n[[bumpers]]\nx = {x:?}\ny = {y:?}\nradius = {radius:?}\n");
        }
        text + &String::from_iter(self.movers.iter().map(mover_keys::to_toml))
    }

    /// So that an earlier release can play a level that needs nothing new.
    fn earliest_format(&self) -> u8 {
        let is_new = |tile: &Tile| {
            tile.brick.and_then(BrickKind::captive).is_some()
                || tile.drop.is_some_and(DropKind::is_for_birds)
        };
        let needs_more = (self.flock, self.boss, self.pace) != (Roster::USUAL, None, USUAL_PACE)
            || !self.movers.is_empty()
            || self.tiles.iter().any(|(_, tile)| is_new(tile));
        if needs_more { FORMAT } else { 1 }
    }

    fn grid_key(&self, key: &str, symbol: fn(&Tile) -> Option<char>) -> String {
        let mut rows = String::new();
        for (cell, tile) in self.tiles.iter() {
            rows.push(symbol(tile).unwrap_or(EMPTY));
            if cell.column + 1 == self.tiles.columns() {
                rows.push('\n');
            }
        }
        format!("{key} = '''\n{rows}'''\n")
    }
}

fn string_key(key: &str, value: &str) -> String {
    format!("{key} = {}\n", toml::Value::from(value))
}
