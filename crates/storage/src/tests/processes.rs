//! What takes a process of its own. Each test runs this binary again, and plays the child in it.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use physics::random::Random;

use super::*;

const CHILD: &str = "FLOCKOUT_TEST_CHILD";

fn is_child() -> bool {
    env::var_os(CHILD).is_some()
}

/// The running test, after the shell commands in `setup`, with `home` for its XDG folders.
fn child(home: &Home, setup: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", &format!("{setup} exec \"$@\""), "sh"]).arg(env::current_exe().unwrap());
    command.args(["--exact", thread::current().name().unwrap(), "--nocapture"]);
    command
        .env(CHILD, "1")
        .env("XDG_CONFIG_HOME", home.0.path())
        .env("XDG_DATA_HOME", home.0.path());
    command.stdout(Stdio::piped());
    command
}

fn assert_passes(child: &mut Command) {
    let output = child.output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains(" 1 passed"), "{output:?}");
}

#[test]
fn each_file_is_in_its_xdg_folder() {
    if is_child() {
        let mut store = Store::open().waiting_for_writes();
        store.change_settings(|settings| settings.muted = true);
        return store.record(win());
    }
    let (home, config) = (Home::new(), Home::new());
    assert_passes(child(&home, "").env("XDG_CONFIG_HOME", config.0.path()));
    assert!(config.0.path().join("flockout/settings.toml").exists());
    assert!(home.0.path().join("flockout/records.json").exists());
}

#[test]
fn a_write_that_runs_out_of_room_leaves_the_old_file_whole() {
    if is_child() {
        let mut store = Store::open().waiting_for_writes();
        store.keep(&new_game(1));
        assert_one_notice(&mut store, "Cannot save");
        return assert_eq!(store.kept().unwrap(), new_game(1));
    }
    let home = Home::with(SAVE, sample(SAVE));
    // A limit on file size fails a write part of the way, as a full disk does, even for root.
    assert_passes(&mut child(&home, "trap '' XFSZ; ulimit -f 1;"));
    assert_eq!(home.text(SAVE), sample(SAVE));
    assert_eq!(fs::read_dir(home.folder()).unwrap().count(), 3, "the save, its score and the lock");
}

#[test]
fn a_screenshot_that_runs_out_of_room_is_reported_and_leaves_no_file() {
    if is_child() {
        let mut store = Store::open().waiting_for_writes();
        store.save_screenshot(screenshot());
        return assert!(
            matches!(&store.take_news()[..], [Err(why)] if why.to_string().starts_with("No screenshot"))
        );
    }
    let home = Home::new();
    assert_passes(&mut child(&home, "trap '' XFSZ; ulimit -f 1;"));
    assert_eq!(fs::read_dir(home.path("screenshots")).unwrap().count(), 0);
}

#[test]
fn a_clip_that_runs_out_of_room_is_reported_and_leaves_no_file() {
    if is_child() {
        let mut store = Store::open();
        store.save_clip(|| Ok(vec![0; 100_000]));
        store.close();
        return assert!(
            matches!(&store.take_news()[..], [Err(why)] if why.to_string().starts_with("No clip"))
        );
    }
    let home = Home::new();
    assert_passes(&mut child(&home, "trap '' XFSZ; ulimit -f 1;"));
    assert_eq!(fs::read_dir(home.path("clips")).unwrap().count(), 0);
}

#[test]
fn two_hundred_kills_during_saving_leave_every_earlier_record_and_no_litter() {
    const DONE: &str = "one more is written";
    if is_child() {
        let (mut store, game) = (Store::open().waiting_for_writes(), new_game(1));
        loop {
            store.keep(&game);
            store.change_settings(|settings| settings.muted ^= true);
            store.record(win());
            println!("{DONE}");
        }
    }
    let (home, mut random) = (Home::new(), Random::new(Seed(5)));
    let mut earlier = 0;
    for _ in 0..200 {
        let mut child = child(&home, "").spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut reports = lines.filter(|line| line.ends_with(DONE));
        reports.next().unwrap();
        thread::sleep(Duration::from_secs_f32(random.within(0.0..0.01)));
        child.kill().unwrap();
        child.wait().unwrap();

        let (mut store, written) = (home.open(), earlier + 1 + reports.count() as u32);
        earlier = wins(&store);
        assert!((written..=written + 1).contains(&earlier), "{earlier} of {written}");
        assert_eq!(store.kept().unwrap(), new_game(1));
        assert_no_notice(&mut store);
        let files = fs::read_dir(home.folder()).unwrap().count();
        assert!(files <= 5, "three files, the lock, and at most one unfinished");
    }
}
