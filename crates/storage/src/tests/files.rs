//! The disk: failures to write, locks, and the player's folders.

use std::fs::File;
use std::thread;

use super::*;
use crate::disk::write_atomically;

fn protect(file: &Path, is_read_only: bool) {
    let mut permissions = file.metadata().unwrap().permissions();
    permissions.set_readonly(is_read_only);
    fs::set_permissions(file, permissions).unwrap();
}

#[test]
fn what_could_not_be_written_goes_with_the_next_success() {
    let home = Home::new();
    fs::write(home.folder(), "a file in the way").unwrap();
    let mut store = home.open();
    store.record(win());
    store.record(win());
    assert_one_notice(&mut store, "records.json: a file is in the way");
    store.keep(&new_game(1));
    assert_eq!((wins(&store), store.kept().unwrap()), (2, new_game(1)));

    fs::remove_file(home.folder()).unwrap();
    store.change_settings(|settings| settings.muted = true);
    let mut other = home.open();
    assert_eq!((wins(&other), other.kept().unwrap()), (2, new_game(1)));
}

#[test]
fn a_read_only_file_is_respected_and_closing_is_a_last_try() {
    let home = Home::new();
    let mut store = home.open();
    store.record(win());
    protect(&home.path(RECORDS), true);
    store.record(win());
    assert_one_notice(&mut store, "records.json: it is read-only");
    assert_eq!(wins(&home.open()), 1);
    protect(&home.path(RECORDS), false);
    drop(store);
    assert_eq!(wins(&home.open()), 2);
}

#[test]
fn copies_that_write_at_once_lose_no_record() {
    let home = Home::new();
    thread::scope(|scope| {
        for copy in 0..4 {
            let home = &home;
            scope.spawn(move || {
                let mut store = home.open();
                for round in 0..10 {
                    store.record(win());
                    store.record(cleared(copy * 10 + round, 1, 1));
                }
            });
        }
    });
    let store = home.open();
    assert_eq!(wins(&store), 40);
    assert!((0..40).all(|index| {
        store
            .records()
            .bests(&Contents::of(&repeated(40)))
            .get(index, Difficulty::Normal, Terms::Standard)
            .is_some()
    }));
}

#[test]
fn a_stopped_copy_that_holds_the_lock_only_delays_a_record() {
    let home = Home::with(".lock", "");
    let stopped = File::open(home.path(".lock")).unwrap();
    stopped.lock().unwrap();
    let mut store = home.open();
    store.record(win());
    assert_one_notice(&mut store, "another Flockout is using it");
    assert_eq!((wins(&store), wins(&home.open())), (1, 0));
    stopped.unlock().unwrap();
    store.record(win());
    assert_eq!(wins(&home.open()), 2);
}

#[cfg(unix)]
#[test]
fn a_linked_file_stays_linked() {
    let home = Home::with("dotfiles/mine.toml", "format = 1\n");
    std::os::unix::fs::symlink("dotfiles/mine.toml", home.path(SETTINGS)).unwrap();
    home.open().change_settings(|settings| settings.muted = true);
    assert_eq!(home.text("dotfiles/mine.toml"), "format = 4\nmuted = true\n");
}

#[cfg(unix)]
#[test]
fn a_link_whose_target_is_missing_is_kept_and_its_target_made() {
    let home = Home::with("other", "");
    std::os::unix::fs::symlink("dotfiles/mine.toml", home.path(SETTINGS)).unwrap();
    home.open().change_settings(|settings| settings.muted = true);
    assert!(
        home.path(SETTINGS).is_symlink()
            && home.text("dotfiles/mine.toml").contains("muted = true")
    );
}

#[test]
fn only_our_own_leftovers_are_cleared_away() {
    let home = Home::with(".settings.toml.backup", "mine");
    home.put(".settings.toml.Ab3xYz.flockout-unfinished", "ours");
    home.open().change_settings(|settings| settings.muted = true);
    assert_eq!(home.text(".settings.toml.backup"), "mine");
    assert_eq!(fs::read_dir(home.folder()).unwrap().count(), 3, "it, the settings and the lock");
}

#[test]
fn no_change_waits_for_the_disk() {
    let home = Home::with(".lock", "");
    let stopped = File::open(home.path(".lock")).unwrap();
    stopped.lock().unwrap();
    let mut store = Store::within(home.0.path());
    store.keep(&new_game(1));
    store.record(win());
    // Had either waited for the lock, it would have given up by now, and said so.
    assert_no_notice(&mut store);
    stopped.unlock().unwrap();
    drop(store);
    assert_eq!((wins(&home.open()), home.open().kept()), (1, Some(new_game(1))));
}

#[test]
fn an_atomic_write_creates_its_folder_and_leaves_nothing_else() {
    let home = Home::new();
    for text in ["the first", "second"] {
        write_atomically(&home.path("a/b/level.toml"), text.as_bytes()).unwrap();
        assert_eq!(home.text("a/b/level.toml"), text);
    }
    assert_eq!(fs::read_dir(home.path("a/b")).unwrap().count(), 1);
}

#[test]
fn the_players_packs_come_in_natural_order_without_other_files() {
    let home = Home::new();
    let store = home.open();
    assert!(store.player_packs().is_empty());
    let rows = |symbol: &str| format!("{}\n", symbol.repeat(14)).repeat(18);
    home.put("packs/Set", format!("Level:\nMe\nOne\nBricks:\n{}Bonus:\n{}", rows("d"), rows(".")));
    for name in ["pack 10/1.toml", "Pack 9/1.toml", "a.toml", "a.toml~", ".hidden", "notes.txt"] {
        home.put(&format!("packs/{name}"), "text");
    }
    let expected =
        ["a.toml", "Pack 9", "pack 10", "Set"].map(|name| store.packs_folder().join(name));
    assert_eq!(store.player_packs(), expected);
}

#[test]
fn a_screenshot_is_numbered_after_the_last() {
    let home = Home::new();
    let mut store = home.open();
    store.save_screenshot(screenshot());
    home.put("screenshots/flockout-0041.png", "");
    store.save_screenshot(screenshot());
    let files =
        ["0001", "0042"].map(|number| home.path(&format!("screenshots/flockout-{number}.png")));
    assert_eq!(
        Vec::from_iter(store.take_news().into_iter().map(|news| news.unwrap().to_string())),
        files.each_ref().map(|file| format!("Saved {}", file.display()))
    );
    let picture = sfml::graphics::Image::from_file(files[1].to_str().unwrap()).unwrap();
    assert_eq!(picture.pixel_data(), screenshot().pixels);
}

#[test]
fn clips_are_numbered_onwards_and_one_that_fails_says_why_and_leaves_no_file() {
    let home = Home::new();
    let mut store = home.open();
    store.save_clip(|| Ok(b"GIF89a".into()));
    store.save_clip(|| Err(std::io::ErrorKind::StorageFull.into()));
    store.save_clip(|| Ok(b"GIF89a".into()));
    store.close();
    let news = store.take_news();
    assert_eq!(news[1].as_ref().unwrap_err().to_string(), "No clip was saved: the disk is full.");
    for name in ["clips/flockout-0001.gif", "clips/flockout-0002.gif"] {
        let file = home.path(name).display().to_string();
        assert!(news.iter().flatten().any(|said| said.to_string().ends_with(&file)));
    }
    assert_eq!(fs::read_dir(home.path("clips")).unwrap().count(), 2);
}
