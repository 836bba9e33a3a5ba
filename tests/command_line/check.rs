//! `check`, completions and the man page.

use super::*;

#[test]
fn check_reports_every_bad_file_with_its_line_and_still_lists_the_good_levels() {
    let desk = Desk::new()
        .with("pack/1.toml", "bricks = '''\nrrrQrrrr\n'''")
        .with("pack/2.toml", SMALL_LEVEL)
        .with("pack/3.toml", "bricks = 'rrrrrrrr'\n\nnmae = 'Misspelt'")
        .with("Set", &(record("Good", "dd............") + &record("Short", "dd")));
    let Outcome { code, out, err } = desk.run("check pack Set missing.toml");
    let places: Vec<_> = err.lines().map(|line| line.split_once(": ").unwrap().0).collect();
    assert_eq!(places, ["pack/1.toml:2", "pack/3.toml:3", "Set:46", "missing.toml"]);
    assert!(out.contains("level 2, Small") && out.contains("level 1, Good"), "{out}");
    assert_eq!(code, 1);
}

#[test]
fn check_warns_of_walled_in_bricks_and_still_succeeds() {
    let Outcome { code, err, .. } = Desk::new().with("a.toml", WALLED_IN_LEVEL).run("check a.toml");
    assert!(err.starts_with("a.toml:4: warning: 1 brick is walled in"), "{err}");
    assert_eq!(code, 0);
}

#[test]
fn check_json_gives_a_line_for_each_level() {
    let desk =
        Desk::new().with("small.toml", SMALL_LEVEL).with("Set", &record("One", "d#............"));
    let Outcome { code, out, err } = desk.run("check small.toml Set --json");
    let line = |file, name, bricks, required, drops| {
        json!({ "file": file, "level": 1, "name": name,
                "bricks": bricks, "required": required, "drops": drops,
                "flock": 12, "cages": 0, "movers": 0, "boss": null, "goal": "clear" })
    };
    assert_eq!(
        json_lines(&out),
        [line("small.toml", "Small", 6, 5, 1), line("Set", "One", 2, 1, 0)]
    );
    assert_eq!((code, err.as_str()), (0, ""));
}

#[test]
fn check_play_adds_the_summary_of_the_same_game_and_draws_no_bar_into_a_pipe() {
    let desk = Desk::new().with("small.toml", SMALL_LEVEL);
    let Outcome { code, out, err } = desk.run("check small.toml --play --json");
    let (report, summary) = (&json_lines(&out)[0], desk.summary("breakout small.toml --seed 1"));
    for (key, value) in summary.as_object().unwrap() {
        assert_eq!(&report[key], value, "{key}");
    }
    assert_eq!((code, err.as_str(), &report["required"]), (0, "", &json!(5)));
    assert!(desk.run("check small.toml --play").out.contains("cleared: 1"));
}

#[test]
fn a_levels_name_cannot_command_the_terminal() {
    let desk = Desk::new().with("a.toml", "name = \"\\u001b[2J\\u009b2J\"\nbricks = 'rrrrrrrr'");
    for arguments in ["check a.toml", "check a.toml --json"] {
        let Outcome { code, out, .. } = desk.run(arguments);
        assert!(code == 0 && !out.contains(['\u{1b}', '\u{9b}']), "{out:?}");
    }
}

#[test]
fn completions_and_the_manual_cover_every_command() {
    for arguments in ["completions bash", "completions zsh", "completions fish", "manual"] {
        let Outcome { code, out, .. } = Desk::new().run(arguments);
        assert_eq!(code, 0);
        for word in ["pong", "breakout", "birds", "edit", "check", "bumpers", "sketch", "json"] {
            assert!(out.contains(word), "{arguments} lacks {word}");
        }
    }
}

#[test]
fn the_version_is_the_packages() {
    assert_eq!(
        Desk::new().run("--version").out,
        format!("flockout {}\n", env!("CARGO_PKG_VERSION"))
    );
}
