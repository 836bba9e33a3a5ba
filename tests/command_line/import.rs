//! `flockout import`.

use super::*;

fn desk_with(picture: &str) -> Desk {
    let desk = Desk::new();
    fs::copy(format!("tests/fixtures/pictures/{picture}"), desk.0.path().join(picture)).unwrap();
    desk
}

#[test]
fn each_sample_becomes_a_level_that_the_bot_clears_in_half_a_minute_to_two() {
    for picture in ["drawing.png", "logo.png", "scene.jpg"] {
        let desk = desk_with(picture);
        assert_eq!(desk.run(&format!("import {picture} --output new/a.toml")).code, 0);
        for birds in ["", "--birds"] {
            let Outcome { out, err, .. } = desk.run(&format!("check new --play --json {birds}"));
            let report = &json_lines(&out)[0];
            assert!(err.is_empty() && report["cleared"] == true, "{err}");
            assert!((30.0..=120.0).contains(&number(&report["seconds"])), "{report}");
        }
    }
}

#[test]
fn it_replaces_no_file_and_leaves_none_after_a_refusal() {
    let desk = desk_with("logo.png").with("mine.toml", "precious").with("text.png", "no picture");
    for (arguments, code, cause) in [
        ("logo.png --output mine.toml", 1, "mine.toml: something has this name already"),
        ("text.png --output a.toml", 1, "text.png: this is not a PNG or JPEG"),
        ("absent.png --output a.toml", 1, "absent.png: there is no such file"),
        ("logo.png --output a.txt", 2, "ends in .toml"),
        ("logo.png --output a.toml --columns 7", 2, "from 8 to 112"),
    ] {
        let outcome = desk.run(&format!("import {arguments}"));
        assert!(outcome.code == code && outcome.err.contains(cause), "{}", outcome.err);
    }
    assert_eq!(fs::read_to_string(desk.0.path().join("mine.toml")).unwrap(), "precious");
    assert_eq!(fs::read_dir(desk.0.path()).unwrap().count(), 3);
}

#[test]
fn check_names_the_goal_and_says_if_the_bot_ran_out_of_returns() {
    let desk = Desk::new().with("a.toml", "goal = 'returns'\nreturns = 1\nbricks = '44444444'");
    let Outcome { code, out, err } = desk.run("check a.toml --play");
    assert!(
        code == 0 && out.contains("in 1 returns; cleared") && err.contains("ran out of returns"),
        "{out}{err}"
    );
    assert_eq!(json_lines(&desk.run("check a.toml --json").out)[0]["goal"], "returns");
}
