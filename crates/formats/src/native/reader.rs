//! Turns the text of a level file into a valid level, or names the line that is wrong.

use std::cmp;
use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;

use language::{Message, message};
use physics::collision::Tiling;
use physics::flock::Species;
use rules::level::layout::{COLUMNS, tiling_at};
use rules::level::{
    BossKind, BrickKind, Bumper, DropKind, Entry, Goal, Grid, Level, MAX_BUMPERS, MAX_NAME_CHARS,
    MAX_WALL_ROWS, Mover, PACES, Paint, Palette, Roster, Scale, Tile, USUAL_PACE, WALL_SPEEDS,
    World, fitted,
};
use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use super::drawing::Drawing;
use super::goal_keys::GoalKeys;
use super::mover_keys::MoverKeys;
use super::{FORMAT, palette_keys};
use crate::limits::MAX_LEVEL_KIB;
use crate::problem::{Mistake, Problem};
use crate::text::{self, Text, line_at};

/// What every format, present or future, has in common.
#[derive(Deserialize)]
struct Header {
    format: Option<Spanned<f32>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LevelKeys {
    format: Option<f32>,
    name: Option<Spanned<String>>,
    author: Option<Spanned<String>>,
    world: Option<Spanned<String>>,
    flock: Option<Spanned<BTreeMap<String, f32>>>,
    boss: Option<Spanned<String>>,
    pace: Option<Spanned<f32>>,
    scale: Option<Spanned<f32>>,
    oncoming: Option<Spanned<f32>>,
    goal: Option<Spanned<String>>,
    returns: Option<Spanned<f32>>,
    seconds: Option<Spanned<f32>>,
    hint: Option<Spanned<String>>,
    #[serde(default)]
    palette: PaletteKeys,
    bricks: Spanned<String>,
    drops: Option<Spanned<String>>,
    #[serde(default)]
    bumpers: Vec<Spanned<BumperKeys>>,
    #[serde(default)]
    movers: Vec<Spanned<MoverKeys>>,
}

type PaletteKeys = BTreeMap<String, Spanned<String>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [[bumpers]] table with x, y and radius")]
struct BumperKeys {
    x: f32,
    y: f32,
    radius: f32,
}

/// `file` names the level if the text does not, and is named in any problem.
pub fn from_toml(text: &str, file: &Path) -> Result<Level, Problem> {
    parse(text, file).map(|entry| entry.level)
}

pub fn read(file: &Path) -> Result<Entry, Problem> {
    parse_text(text::read(file, MAX_LEVEL_KIB)?, file)
}

pub fn parse_text(Text { content, flaw }: Text, file: &Path) -> Result<Entry, Problem> {
    // Going on would lose the letter for good when the editor next saved the level.
    flaw.map_or_else(|| parse(&content, file), |flaw| Err(flaw.in_file(file)))
}

pub fn parse(text: &str, file: &Path) -> Result<Entry, Problem> {
    Source(text).entry(file).map_err(|mistake| mistake.in_file(file))
}

/// The text of a level file, which turns positions into lines.
#[derive(Clone, Copy)]
struct Source<'a>(&'a str);

impl<'a> Source<'a> {
    fn entry(self, file: &Path) -> Result<Entry, Mistake> {
        let keys = self.keys()?;
        let scale = keys.scale.as_ref().map_or(Ok(Scale::One), |scale| self.scale(scale))?;
        let oncoming =
            keys.oncoming.as_ref().map(|speed| self.oncoming(speed, &keys)).transpose()?;
        let room = (scale.most_columns(), oncoming.map_or(scale.most_rows(), |_| MAX_WALL_ROWS));
        let bricks = self.drawing(&keys.bricks, room)?;
        if bricks.height() == 0 {
            return Err(self.mistake(keys.bricks.span(), message!("problem-no-rows")));
        }
        let drops = keys.drops.as_ref().map(|drops| self.drawing(drops, room)).transpose()?;
        let has_more_paints = keys.format >= Some(3.0) || !keys.palette.is_empty();
        let tiles = tiles(
            &bricks,
            drops.as_ref(),
            if has_more_paints { BrickKind::from_symbol } else { brick_of_format_2 },
        )?;
        let tiling = tiling_at(scale, tiles.columns(), tiles.rows());
        let stem = || fitted(&file.file_stem().unwrap_or_default().to_string_lossy());
        let mut level = Level {
            name: self.name("name", keys.name)?.unwrap_or_else(stem),
            author: self.name("author", keys.author)?.unwrap_or_default(),
            world: keys.world.map(|world| self.world(&world)).transpose()?,
            flock: keys.flock.map_or(Ok(Roster::USUAL), |flock| self.flock(&flock, scale))?,
            bumpers: self.bumpers(&keys.bumpers, tiling)?,
            movers: self.movers(&keys.movers, &tiles, tiling)?,
            boss: keys.boss.map(|boss| self.boss(&boss)).transpose()?,
            pace: keys.pace.map_or(Ok(USUAL_PACE), |pace| self.pace(&pace))?,
            scale,
            oncoming,
            tiles,
            goal: Goal::Clear,
            hint: keys.hint.map_or(Ok(String::new()), |hint| self.hint(hint))?,
            palette: self.palette(&keys.palette)?,
        };
        let goal = GoalKeys { goal: keys.goal, returns: keys.returns, seconds: keys.seconds };
        level.goal = goal.for_level(&level).map_err(|(span, cause)| self.mistake(span, cause))?;
        Ok(Entry { level, file: file.into(), grid_line: bricks.top_line() })
    }

    fn keys(self) -> Result<LevelKeys, Mistake> {
        let located = |error: toml::de::Error| {
            self.mistake(error.span().unwrap_or(0..0), in_plain_words(error.message()))
        };
        let mut document = DeTable::parse(self.0).map_err(located)?;
        self.lower_case_keys(document.get_mut())?;
        // The format comes first, because a newer one may have keys that we do not know.
        let header = Header::deserialize(Deserializer::from(document.clone())).map_err(located)?;
        header.format.map_or(Ok(()), |format| self.check_format(&format))?;
        LevelKeys::deserialize(Deserializer::from(document)).map_err(located)
    }

    fn lower_case_keys(self, table: &mut DeTable<'a>) -> Result<(), Mistake> {
        for (key, mut value) in std::mem::take(table) {
            if let DeValue::Table(inner) = value.get_mut() {
                self.lower_case_keys(inner)?;
            } else if let DeValue::Array(items) = value.get_mut() {
                for item in items.iter_mut() {
                    if let DeValue::Table(inner) = item.get_mut() {
                        self.lower_case_keys(inner)?;
                    }
                }
            }
            let lowered = Spanned::new(key.span(), key.get_ref().to_lowercase().into());
            if let Some((twin, _)) = table.get_key_value(&lowered) {
                let later = cmp::max_by_key(twin.span(), key.span(), |span| span.start);
                return Err(self.mistake(
                    later,
                    message!("problem-duplicate-key", key = twin.get_ref().as_ref()),
                ));
            }
            table.insert(lowered, value);
        }
        Ok(())
    }

    fn check_format(self, format: &Spanned<f32>) -> Result<(), Mistake> {
        let cause = match *format.get_ref() {
            number if (1..=FORMAT).any(|known| number == f32::from(known)) => return Ok(()),
            number if number > f32::from(FORMAT) => {
                message!("problem-newer-format", format = number.to_string(), newest = FORMAT)
            }
            number => {
                message!("problem-no-such-format", format = number.to_string(), newest = FORMAT)
            }
        };
        Err(self.mistake(format.span(), cause))
    }

    fn drawing(
        self,
        string: &Spanned<String>,
        room: (usize, usize),
    ) -> Result<Drawing<'_>, Mistake> {
        let Range { start, end } = string.span();
        // TOML drops a line break that comes straight after the opening quotes.
        let opens_alone = matches!(self.0[start..].lines().next(), Some("'''" | "\"\"\""));
        let first_line = line_at(self.0, start) + usize::from(opens_alone);
        Drawing::new(string.get_ref(), first_line..=line_at(self.0, end), room)
    }

    fn name(self, key: &str, name: Option<Spanned<String>>) -> Result<Option<String>, Mistake> {
        match name {
            Some(name) if name.get_ref().chars().count() > MAX_NAME_CHARS => {
                let cause = message!("problem-name-too-long", key, most = MAX_NAME_CHARS);
                Err(self.mistake(name.span(), cause))
            }
            name => Ok(name.map(Spanned::into_inner)),
        }
    }

    fn hint(self, hint: Spanned<String>) -> Result<String, Mistake> {
        let line = hint.get_ref().trim();
        if line.lines().count() > 1 {
            return Err(self.mistake(hint.span(), message!("problem-hint-not-a-line")));
        }
        Ok(self.name("hint", Some(Spanned::new(hint.span(), line.into())))?.unwrap_or_default())
    }

    fn palette(self, keys: &PaletteKeys) -> Result<Palette, Mistake> {
        let mut palette = Palette::default();
        for (symbol, colour) in keys {
            let entry = palette_keys::entry(symbol, colour.get_ref());
            let (paint, colour) = entry.map_err(|cause| self.mistake(colour.span(), cause))?;
            palette.set(paint, colour);
        }
        Ok(palette)
    }

    fn world(self, name: &Spanned<String>) -> Result<World, Mistake> {
        let wanted = name.get_ref().trim();
        let found = World::ALL.into_iter().find(|world| world.name().eq_ignore_ascii_case(wanted));
        found.ok_or_else(|| {
            let known = World::ALL.map(World::name).join(", ");
            self.mistake(name.span(), message!("problem-unknown-world", wanted, known))
        })
    }

    fn flock(
        self,
        counts: &Spanned<BTreeMap<String, f32>>,
        scale: Scale,
    ) -> Result<Roster, Mistake> {
        let mistake = |cause: Message| self.mistake(counts.span(), cause);
        let mut roster = Roster::NONE;
        for (name, &count) in counts.get_ref() {
            let names = Species::ALL.map(<&str>::from);
            let unknown =
                || message!("problem-unknown-bird", wanted = name, known = names.join(", "));
            let index =
                names.iter().position(|known| known == name).ok_or_else(|| mistake(unknown()))?;
            if count < 0.0 || count.fract() != 0.0 {
                return Err(mistake(message!(
                    "problem-birds-not-whole",
                    name,
                    count = count.to_string()
                )));
            }
            roster = roster.with(Species::ALL[index], count as u16);
        }
        if roster.total() > scale.most_birds() {
            return Err(mistake(message!("problem-flock-too-large", most = scale.most_birds())));
        }
        Ok(roster)
    }

    fn bumpers(self, keys: &[Spanned<BumperKeys>], tiling: Tiling) -> Result<Vec<Bumper>, Mistake> {
        if let Some(excess) = keys.get(MAX_BUMPERS) {
            let cause = message!("bumper-too-many", count = keys.len(), most = MAX_BUMPERS);
            return Err(self.mistake(excess.span(), cause));
        }
        let checked = |keys: &Spanned<BumperKeys>| {
            let &BumperKeys { x, y, radius } = keys.get_ref();
            let bumper = Bumper { x, y, radius };
            bumper.fault(tiling).map_or(Ok(bumper), |cause| Err(self.mistake(keys.span(), cause)))
        };
        keys.iter().map(checked).collect()
    }

    fn movers(
        self,
        keys: &[Spanned<MoverKeys>],
        tiles: &Grid<Tile>,
        tiling: Tiling,
    ) -> Result<Vec<Mover>, Mistake> {
        let mut movers = Vec::new();
        for keys in keys {
            let mover = keys.get_ref().beside(&movers, tiles, tiling);
            movers.push(mover.map_err(|cause| self.mistake(keys.span(), cause))?);
        }
        Ok(movers)
    }

    fn boss(self, name: &Spanned<String>) -> Result<BossKind, Mistake> {
        let (wanted, all) = (name.get_ref().trim(), BossKind::ALL.iter().copied());
        all.clone().find(|boss| boss.spec().key.eq_ignore_ascii_case(wanted)).ok_or_else(|| {
            let known = Vec::from_iter(all.map(|boss| boss.spec().key)).join(", ");
            self.mistake(name.span(), message!("problem-unknown-boss", wanted, known))
        })
    }

    fn pace(self, pace: &Spanned<f32>) -> Result<u8, Mistake> {
        PACES.clone().find(|&percent| f32::from(percent) == *pace.get_ref()).ok_or_else(|| {
            let (least, most) = PACES.into_inner();
            self.mistake(pace.span(), message!("problem-bad-pace", least, most))
        })
    }

    fn scale(self, number: &Spanned<f32>) -> Result<Scale, Mistake> {
        let found = Scale::ALL.into_iter().find(|scale| scale.number() as f32 == *number.get_ref());
        found.ok_or_else(|| {
            self.mistake(number.span(), message!("problem-bad-scale", most = Scale::ALL.len()))
        })
    }

    fn oncoming(self, speed: &Spanned<f32>, keys: &LevelKeys) -> Result<u8, Mistake> {
        let (least, most) = WALL_SPEEDS.into_inner();
        if keys.boss.is_some() || !keys.bumpers.is_empty() || !keys.movers.is_empty() {
            return Err(self.mistake(speed.span(), message!("problem-oncoming-not-alone")));
        }
        let found = (least..=most).find(|&whole| f32::from(whole) == *speed.get_ref());
        found.ok_or_else(|| {
            self.mistake(speed.span(), message!("problem-bad-oncoming", least, most))
        })
    }

    fn mistake(self, span: Range<usize>, cause: Message) -> Mistake {
        Mistake::at(line_at(self.0, span.start), cause)
    }
}

/// Rewords the parser's messages that speak of Rust's types, and takes over its commonest ones.
fn in_plain_words(said: &str) -> Message {
    let unknown = said.strip_prefix("unknown field ");
    if said.ends_with("expected a sequence") {
        message!("problem-not-a-list")
    } else if said.ends_with("expected a map") {
        message!(
            "problem-not-a-table",
            flock = "flock = { owl = 2, duck = 1 }",
            palette = r##"palette = { r = "#c04030" }"##
        )
    } else if let Some((wanted, known)) = unknown.and_then(|it| it.split_once(", expected one of "))
    {
        message!("problem-unknown-key", wanted, known)
    } else if let Some(key) = said.strip_prefix("missing field ") {
        message!("problem-missing-key", key)
    } else {
        said.replace("expected f32", "expected a number").into()
    }
}

/// The paints from Amber on came with format 3. In an earlier file, their letters are slips.
fn brick_of_format_2(symbol: char) -> Option<BrickKind> {
    BrickKind::from_symbol(symbol)
        .filter(|kind| kind.spec().paint.is_none_or(|paint| paint < Paint::Amber))
}

fn tiles(
    bricks: &Drawing,
    drops: Option<&Drawing>,
    brick_of: fn(char) -> Option<BrickKind>,
) -> Result<Grid<Tile>, Mistake> {
    let (columns, rows) = (bricks.width().max(*COLUMNS.start()), bricks.height());
    let mut tiles = Grid::from_fn(columns, rows, |_| Tile::default());
    bricks.read("brick", brick_of, |cell, kind| {
        tiles[cell].brick = Some(kind);
        Ok(())
    })?;
    if let Some(drops) = drops {
        drops.read("drop", DropKind::from_symbol, |cell, kind| {
            if tiles.get(cell).is_none() {
                return Err(message!("problem-drop-outside", columns, rows));
            }
            tiles[cell].drop = Some(kind);
            Ok(())
        })?;
    }
    Ok(tiles)
}
