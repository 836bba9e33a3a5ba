//! Saving, opening and leaving, and the questions on the way.

use std::fs;

use formats::installed_sets;

use super::*;
use crate::ui::screen::Closing;

/// With one brick, saved as "My pack".
pub fn with_a_pack() -> Maker {
    let mut maker = Maker::new();
    maker.press("Space ^S Enter Enter");
    maker
}

#[test]
fn a_saved_pack_is_listed_and_keeps_awkward_names() {
    let mut maker = Maker::new();
    maker.press("Space F2");
    maker.type_in("../\"Crème\" d'été");
    maker.press("Tab");
    maker.type_in("A\\B '''");
    maker.press("^S");
    maker.type_in("../Zoë's \"1/2\"");
    maker.press("Enter");
    let folder = "-Zoë's '1-2'";
    assert_eq!(maker.shell.store.player_packs(), [maker.pack_folder(folder)]);
    let Level { name, author, .. } = &maker.saved(folder)[0];
    assert_eq!([name, author], ["../\"Crème\" d'été", "A\\B '''"]);
}

#[test]
fn a_name_that_is_taken_is_asked_for_again() {
    let mut maker = with_a_pack();
    let first = maker.levels();
    maker.press("^N W Space ^S");
    maker.type_in("my PACK");
    maker.press("Enter");
    assert_eq!(&*maker.screen(), "Name your pack");
    maker.press("Esc ^S Enter");
    assert_eq!([maker.saved("My pack"), maker.saved("My pack 2")], [first, maker.levels()]);
}

#[test]
fn a_pack_that_changed_on_disk_is_overwritten_only_when_asked() {
    let mut maker = with_a_pack();
    let file = maker.pack_folder("My pack/01-untitled.toml");
    fs::write(&file, "bricks = 'bbbb").unwrap();
    maker.press("Right Space ^S Esc");
    assert_eq!(fs::read_to_string(&file).unwrap(), "bricks = 'bbbb");
    maker.press("^S Down Enter");
    assert_eq!(maker.saved("My pack"), maker.levels());
}

#[test]
fn a_failed_save_neither_leaves_nor_loses_the_work() {
    let mut maker = Maker::new();
    fs::create_dir_all(maker.home.path().join("flockout")).unwrap();
    fs::write(maker.shell.store.packs_folder(), "in the way").unwrap();
    maker.press("Space Esc Enter Enter");
    assert_eq!((&*maker.screen(), maker.has_left), ("Question", false));
    assert_eq!(maker.reopen(None).bricks(), "r");
}

#[test]
fn unsaved_work_comes_back_until_it_is_saved_or_discarded() {
    let mut maker = with_a_pack();
    let project = Project::open(&maker.pack_folder("My pack")).ok();
    maker.press("^L Right Space");
    let mut maker = maker.reopen(None);
    maker.press("Enter Esc Down Enter");
    assert!(maker.has_left);
    let mut maker = maker.reopen(project.clone());
    assert_eq!((&*maker.screen(), maker.bricks()), ("Question", ".r".into()));
    maker.press("Down Enter");
    assert_eq!(maker.levels(), maker.saved("My pack"));
    maker.press("Down Space Esc Down Down Enter");
    assert!(maker.has_left);
    let mut maker = maker.reopen(project);
    assert_eq!(&*maker.screen(), "Editor");
    maker.press("Down Space ^S");
    assert_eq!(maker.reopen(None).screen(), "Editor");
}

#[test]
fn work_on_another_pack_leaves_a_draft_alone() {
    let mut maker = Maker::new();
    maker.press("Space");
    let other = Project::open(&maker.home.path().join("other.toml")).ok();
    let mut maker = maker.reopen(other);
    maker.press("W Space ^S");
    assert_eq!(formats::open_pack(&maker.home.path().join("other.toml")).unwrap().entries.len(), 1);
    assert_eq!(maker.reopen(None).bricks(), "r");
}

#[test]
fn nothing_is_discarded_if_no_other_pack_is_chosen() {
    let mut maker = Maker::new();
    maker.press("Space ^O Down Enter");
    assert_eq!(&*maker.screen(), "Open a pack");
    maker.press("Esc");
    assert_eq!(maker.reopen(None).bricks(), "r");
}

#[test]
fn a_double_click_in_the_picker_does_not_go_on_to_the_palette() {
    let mut maker = Maker::new();
    maker.press("^O");
    (0..2).for_each(|_| maker.drag_through(Button::Left, &[vec2(250.0, 170.0)]));
    maker.paint(&[(0, 0)]);
    assert_eq!((maker.levels().len(), maker.bricks().chars().next()), (40, Some('r')));
}

#[test]
fn a_new_level_in_a_copy_is_not_credited_to_the_originals_author() {
    let mut maker = Maker::new();
    maker.press("^O Enter ^L");
    assert_eq!([&maker.levels()[0].author, &maker.level().author], ["Flockout", ""]);
}

#[test]
fn the_campaign_and_every_installed_set_survive_opening_saving_and_reopening() {
    let sampler = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/levels/Sampler");
    let sets = installed_sets().into_iter().chain([sampler.into()]);
    // A set of the player's own may be damaged, and is then refused rather than copied.
    for pack in sets.filter_map(|set| formats::open_pack(&set).ok()).chain([formats::campaign()]) {
        let originals = Vec::from_iter(pack.entries.iter().map(|entry| entry.level.clone()));
        let mut maker = Maker::at(TempDir::new().unwrap(), Some(pack.into()));
        maker.press("^S Enter");
        let [copy] = &maker.shell.store.player_packs()[..] else { panic!("one pack is saved") };
        let reopened = maker.reopen(Project::open(copy).ok());
        assert!(reopened.levels() == originals, "{}", copy.display());
    }
}

#[test]
fn closing_the_window_asks_first_only_if_no_draft_can_keep_the_work() {
    let mut maker = with_a_pack();
    maker.press("Right Space");
    let drafts = maker.pack_folder("").with_file_name("drafts");
    _ = fs::remove_dir_all(&drafts);
    fs::write(&drafts, "a file in the way").unwrap();
    assert_eq!(maker.editor.object_to_closing(&mut maker.shell), Closing::Asking);
    assert_eq!(&*maker.screen(), "Question");
    maker.press("Esc");
    fs::remove_file(&drafts).unwrap();
    assert_eq!(maker.editor.object_to_closing(&mut maker.shell), Closing::Agreed);
}
