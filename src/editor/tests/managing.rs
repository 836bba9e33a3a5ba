//! Exporting, renaming and deleting a pack, and opening one that has a faulty file.

use std::fs;

use super::files::with_a_pack;
use super::*;

fn levels_at(path: PathBuf) -> Vec<Level> {
    Project::open(&path).unwrap().saved
}

#[test]
fn export_saves_first_and_writes_what_is_on_show() {
    let mut maker = Maker::new();
    maker.press("Space ^E Enter Enter");
    assert_eq!(levels_at(maker.home.path().join("My pack.zip")), maker.levels());
    maker.press("Right Space ^E Enter Enter");
    assert_eq!(levels_at(maker.home.path().join("My pack 2.zip")), maker.levels());
    assert_eq!((maker.bricks(), maker.saved("My pack")), ("rr".into(), maker.levels()));
}

#[test]
fn a_zip_is_edited_as_a_copy() {
    let mut maker = with_a_pack();
    maker.press("^E Enter");
    let zip = maker.home.path().join("My pack.zip");
    let before = fs::read(&zip).unwrap();
    let mut maker = maker.reopen(Project::open(&zip).ok());
    maker.press("Right Space");
    let mut maker = maker.reopen(None);
    maker.press("Enter ^S Enter");
    assert_eq!((maker.bricks(), maker.saved("My pack copy")), ("rr".into(), maker.levels()));
    assert_eq!(fs::read(&zip).unwrap(), before);
}

#[test]
fn unsaved_work_follows_a_renamed_pack() {
    let mut maker = with_a_pack();
    maker.press("Right Space ^P Down Enter");
    maker.type_in("Roost");
    maker.press("Enter");
    let mut maker = maker.reopen(None);
    maker.press("Enter ^S");
    assert_eq!(maker.shell.store.player_packs(), [maker.pack_folder("Roost")]);
    assert_eq!((maker.bricks(), maker.saved("Roost")), ("rr".into(), maker.levels()));
}

#[test]
fn deleting_asks_first_and_keeps_the_files() {
    let mut maker = with_a_pack();
    let levels = maker.levels();
    maker.press("^P Down Down Enter Enter");
    assert_eq!(maker.saved("My pack"), levels);
    maker.press("^P Down Down Enter Down Enter");
    assert!(maker.shell.store.player_packs().is_empty() && maker.bricks().is_empty());
    assert_eq!(levels_at(maker.pack_folder("../deleted/My pack")), levels);
}

#[test]
fn deleting_a_pack_does_not_lose_unsaved_work() {
    let mut maker = with_a_pack();
    maker.press("Right Space ^P Down Down Enter Down Enter");
    assert!(maker.shell.store.player_packs().is_empty());
    assert_eq!(maker.reopen(None).bricks(), "rr");
}

#[test]
fn a_folder_outside_the_packs_folder_cannot_be_deleted() {
    let home = TempDir::new().unwrap();
    let file = home.path().join("a.toml");
    fs::write(&file, "bricks = 'rr'").unwrap();
    let project = Project::open(home.path()).ok();
    let mut maker = Maker::at(home, project);
    maker.press("^P Down Enter");
    assert_eq!(maker.screen(), "Editor");
    assert!(file.exists());
}

#[test]
fn a_faulty_file_is_left_out_and_never_touched() {
    let mut maker = with_a_pack();
    let faulty = maker.pack_folder("My pack/02-untitled.toml");
    fs::write(&faulty, "bricks = 'rZ'").unwrap();
    maker.press("^O Enter");
    assert_eq!((&*maker.screen(), maker.bricks()), ("Question", "r".into()));
    maker.press("Enter ^L Space");
    let mut maker = maker.reopen(None);
    maker.press("Enter ^S");
    assert_eq!((&*maker.screen(), maker.levels().len()), ("Editor", 2));
    assert_eq!(levels_at(maker.pack_folder("My pack")), maker.levels());
    assert_eq!(fs::read_to_string(faulty).unwrap(), "bricks = 'rZ'");
}
