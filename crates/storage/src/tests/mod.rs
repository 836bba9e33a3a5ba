//! The store, through its public face and real files.

mod bindings;
mod damage;
mod drafts;
mod feats;
mod files;
mod growth;
mod library;
mod migration;
mod processes;
mod projects;
mod records;
mod samples;
mod saved;
mod settings;
mod slots;
mod updates;

use std::fs;
use std::path::{Path, PathBuf};

use physics::random::Seed;
use rules::bot::{Ability, BreakoutBot, Skill};
use rules::game::birds::Presence;
use rules::game::breakout::{Difficulty, Lives, Perk, Setup};
use rules::game::medal::{Medal, Medals};
use rules::game::migration::{Leader, Prize};
use rules::game::run::Run;
use rules::game::{AnyGame, Game, Player, Terms, Ticks};
use rules::level::{Entry, Level, Origin, Pack};
use tempfile::TempDir;

use super::folders::Folders;
use super::*;

const SETTINGS: &str = "settings.toml";
const RECORDS: &str = "records.json";
const SAVE: &str = "saved-game.json";

/// Every kind of brick that has a timer or a quirk, and every drop.
const BUSY_LEVEL: &str = "
name = 'Everything'
world = 'Canyon'
bricks = '''
.X4#h*+@i*f3X
r*ehh2*kk+hh4
oygbp*w1*rrrr
rrr*rrhhrr*rr
'''
drops = '''
.............
123456$+lbsfg
e*<mj&?-w>idc
~n!bgs~gbfb?g
'''
[[bumpers]]
x = 3.3
y = 9.1
radius = 1.1
";

/// A player's home, empty at first.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn with(name: &str, bytes: impl AsRef<[u8]>) -> Self {
        let home = Self::new();
        home.put(name, bytes);
        home
    }

    fn open(&self) -> Store {
        Store::within(self.0.path()).waiting_for_writes()
    }

    fn folder(&self) -> PathBuf {
        Folders::within(self.0.path()).data
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder().join(name)
    }

    fn put(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }
}

/// As the first release wrote it.
fn sample(name: &str) -> String {
    sample_of_format(1, name)
}

fn sample_of_format(format: u32, name: &str) -> String {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/stored");
    fs::read_to_string(samples.join(format!("format-{format}/{name}"))).unwrap()
}

#[track_caller]
fn assert_one_notice(store: &mut Store, part: &str) {
    let notices = store.take_notices();
    assert!(
        matches!(&notices[..], [only] if only.to_string().contains(part)),
        "{part}: {notices:?}"
    );
}

#[track_caller]
fn assert_no_notice(store: &mut Store) {
    assert_eq!(store.take_notices(), []);
}

fn pack() -> Pack {
    let entry = |(file, text)| {
        let file = std::path::absolute("/packs/Mine").unwrap().join(file);
        Entry { level: formats::from_toml(text, &file).unwrap(), file, grid_line: Some(4) }
    };
    let entries = [("1.toml", "bricks = 'rrrrrrrr'"), ("2.toml", BUSY_LEVEL)].map(entry).into();
    let origin = Origin::Folder(std::path::absolute("/packs/Mine").unwrap());
    Pack { name: "Mine".into(), origin, entries }
}

/// The second level of `pack()`, at its start.
fn new_game(seed: u64) -> Run {
    let setup = Setup { lives: Lives::Endless, ..Setup::default() };
    Run::new(pack().into(), 1, setup, Presence::Invited, Seed(seed))
}

fn play(run: &mut Run, ticks: u32) {
    let mut bot = BreakoutBot::new(Ability::Expert, Seed(1));
    for _ in 0..ticks {
        run.step(&[bot.play(run)]);
    }
}

#[cfg(unix)]
fn odd_path() -> PathBuf {
    use std::os::unix::ffi::OsStrExt;
    std::ffi::OsStr::from_bytes(b"/caf\xe9").into()
}

/// Noise, which makes a file of several KiB.
fn screenshot() -> Screenshot {
    let mut random = physics::random::Random::new(Seed(1));
    Screenshot {
        width: 40,
        height: 30,
        pixels: (0..4_800).map(|_| random.seed().0 as u8).collect(),
    }
}

fn win() -> Achievement {
    Achievement::PongMatch {
        opponent: Skill::Hard,
        terms: Terms::Standard,
        outcome: Outcome::Won,
        longest_rally: 7,
    }
}

fn wins(store: &Store) -> u32 {
    store.records().pong(Skill::Hard, Terms::Standard).won
}

fn cleared(index: usize, points: u64, time: u32) -> Achievement {
    let (pack, difficulty) = (PackKey::of(&pack()), Difficulty::Normal);
    Achievement::LevelCleared {
        splits: None,
        pack,
        index,
        level: level_key(index),
        difficulty,
        terms: Terms::Standard,
        points,
        time: Ticks(time),
        medals: [if time < 800 { Medal::UnderPar } else { Medal::Flawless }].into_iter().collect(),
    }
}

/// Of `pack()`, were its levels repeated for as long as need be.
fn level_key(index: usize) -> LevelKey {
    Contents::of(&repeated(index + 1)).levels.remove(index)
}

fn repeated(levels: usize) -> Pack {
    Pack { entries: pack().entries.into_iter().cycle().take(levels).collect(), ..pack() }
}

fn saved(id: u64, played: u32, game: AnyGame) -> SavedGame {
    SavedGame { id: EntryId(id), played: Ticks(played), game }
}

/// For tests of one run of Breakout, whose id does not matter.
impl Store {
    fn keep(&mut self, run: &Run) {
        self.save_game(&saved(1, 0, AnyGame::Breakout(run.clone())));
    }

    fn kept(&mut self) -> Option<Run> {
        let saved = self.saved_game(SaveSlot::Solo).or_else(|| self.saved_game(SaveSlot::Coop))?;
        if let AnyGame::Breakout(run) = saved.game { Some(run) } else { None }
    }
}

/// A save and a load, without the wait for the disk.
fn through_text(run: &Run) -> Result<Run, String> {
    let snapshot =
        crate::saved::Snapshot::of(&saved(1, 0, AnyGame::Breakout(run.clone())), "").unwrap();
    let text = snapshot.text().map_err(|error| error.to_string())?;
    let file: crate::saved::RunFile =
        serde_json::from_str(&text).map_err(|error| error.to_string())?;
    let AnyGame::Breakout(run) = file.open().map_err(|cause| cause.0)?.game else { unreachable!() };
    Ok(run)
}

fn lost(mut run: Run) -> Run {
    run.board_mut().phase = rules::game::breakout::Phase::GameOver;
    run
}

fn migration_of(seed: u64) -> rules::game::migration::Migration {
    let plan = rules::game::migration::Plan::open(Seed(seed), Default::default());
    formats::start_migration(&Default::default(), plan).unwrap()
}

/// How many are open, from the first of the catalogue on.
fn perks_in_a_row(records: &Records) -> usize {
    Perk::ALL.iter().take_while(|&&perk| records.has_opened(Prize::Perk(perk))).count()
}
