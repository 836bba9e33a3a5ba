//! How the time to load, check and save a level grows with its bricks.

use std::time::Instant;

use super::*;

const REPEATS: usize = 41;

/// At the finest scale, of every kind of brick, with a drop in each seventh.
fn level_text(rows: usize, rest: &str) -> String {
    let grid = |symbols: &str| {
        let cells = Vec::from_iter(symbols.chars().cycle().take(112 * rows));
        Vec::from_iter(cells.chunks(112).map(String::from_iter)).join("\n")
    };
    let (bricks, drops) = (grid("roygbpwkajmqsvz1234efhi*+cndltu#@X."), grid("o......"));
    format!("format = 3\nscale = 4\nbricks = '''\n{bricks}'''\ndrops = '''\n{drops}'''\n{rest}")
}

/// The least of several, in milliseconds.
fn time<T>(mut work: impl FnMut() -> T) -> f64 {
    let once = |_| {
        let start = Instant::now();
        std::hint::black_box(work());
        start.elapsed().as_secs_f64() * 1e3
    };
    (0..REPEATS).map(once).fold(f64::MAX, f64::min)
}

fn times(text: &str) -> [f64; 3] {
    let home = Home::with("Pack/1.toml", text);
    let load = || Project::open(&home.path("Pack")).unwrap();
    let (mut project, mut level) = (load(), load().saved.remove(0));
    let check = time(|| (level.counts(), level.warnings()));
    let save = time(|| {
        level.pace ^= 1;
        project.save(vec![level.clone()], Changes::Spare).unwrap();
    });
    [time(load), check, save]
}

#[test]
#[ignore = "prints tables: run scripts/figures"]
fn table_of_large_levels() {
    let moving = |rows| {
        format!("[[movers]]\nx = 0\ny = 0\nwidth = 50\nheight = {rows}\nacross = 40\nseconds = 9")
    };
    for (name, rows, [few, many]) in [
        ("Oncoming", 60, ["oncoming = 9".into(), "oncoming = 9".into()]),
        ("Standing", 9, [moving(9), moving(90)]),
    ] {
        let (small, large) = (times(&level_text(rows, &few)), times(&level_text(10 * rows, &many)));
        for ((deed, small), large) in ["load", "check", "save"].into_iter().zip(small).zip(large) {
            println!(
                "{name}, {rows} rows and ten times as many, {deed}: {small:.3} ms, {large:.3} ms, {:.1} times",
                large / small
            );
        }
    }
}
