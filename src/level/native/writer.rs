//! Writes a level as a person would type it.

use super::{EMPTY, FORMAT};
use crate::level::model::{Bumper, Level, Tile};

impl Level {
    /// Text from which [`Level::from_toml`] gives back exactly this level, if it is valid.
    pub fn to_toml(&self) -> String {
        let mut text = format!("format = {FORMAT}\n");
        text += &string_key("name", &self.name);
        if !self.author.is_empty() {
            text += &string_key("author", &self.author);
        }
        if let Some(world) = self.world {
            text += &string_key("world", world.name());
        }
        text += &self.grid_key("bricks", |tile| Some(tile.brick?.spec().symbol));
        if self.counts().drops > 0 {
            text += &self.grid_key("drops", |tile| Some(tile.drop?.spec().symbol));
        }
        for Bumper { x, y, radius } in &self.bumpers {
            text += &format!("\n[[bumpers]]\nx = {x:?}\ny = {y:?}\nradius = {radius:?}\n");
        }
        text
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
