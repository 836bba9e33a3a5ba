//! Saved games, scripts and bots at the controls.

use super::*;

const FORMAT_1_SAVE: &str = include_str!("../fixtures/stored/format-1/saved-game.json");

#[test]
fn continue_plays_on_from_a_format_1_save_the_same_each_time_and_stores_nothing() {
    let desk = Desk::new().with("flockout/saved-game.json", FORMAT_1_SAVE);
    let saved: Value = serde_json::from_str(FORMAT_1_SAVE).unwrap();
    assert_eq!(desk.summary("continue --seconds 0")["score"], saved["game"]["score"]["points"]);
    assert_eq!(desk.trace("continue --seconds 1").lines().count(), 121);
    let summary = desk.summary("continue");
    assert_eq!((&summary["cleared"], &summary), (&json!(true), &desk.summary("continue")));
    assert_eq!(desk.run("continue --headless --trace flockout/saved-game.json").code, 2);
    assert_eq!(fs::read_dir(desk.0.path().join("flockout")).unwrap().count(), 1);
    let file = desk.0.path().join("flockout/saved-game.json");
    assert_eq!(fs::read_to_string(file).unwrap(), FORMAT_1_SAVE);
}

#[test]
fn continue_says_why_it_cannot() {
    let damaged = Desk::new().with("flockout/saved-game.json", "{");
    for (desk, cause) in [(Desk::new(), "there is no saved game"), (damaged, "saved-game.json:1: ")]
    {
        let Outcome { code, err, .. } = desk.run("continue --headless");
        assert!(code == 1 && err.contains(cause), "{err}");
    }
}

#[test]
fn a_script_has_the_first_seat_until_its_input_ends() {
    let input = "{\"towards\": 100, \"birds\": true}\n".repeat(60) + "{\"fire\": true}\n";
    for (game, axis) in [("breakout", "x"), ("pong", "y")] {
        let outcome = Desk::new().run_with_input(&format!("{game} --headless --control"), &input);
        let lines = Vec::from_iter(outcome.out.lines().map(|line| line.parse::<Value>().unwrap()));
        assert_eq!((outcome.code, lines.len(), &lines[0]["tick"]), (0, 63, &json!(0)));
        assert!((lines[61]["paddles"][0][axis].as_f64().unwrap() - 100.0).abs() < 0.01);
        assert!(lines[62].get("tick").is_none() && lines[62]["checksum"].is_string());
        // Held, the birds button is one press.
        assert_eq!(["birds_on", "birds_off"].map(|kind| outcome.out.matches(kind).count()), [1, 0]);
    }
}

#[test]
fn a_scripts_bad_line_is_named() {
    let Outcome { code, err, .. } =
        Desk::new().run_with_input("pong --headless --control", "{}\n{\"push\": 3}");
    assert_eq!((code, &err[..]), (1, "standard input:2: `push` must be from -1 to 1, not 3.0\n"));
    assert_eq!(Desk::new().run("pong --control").code, 2);
}

#[test]
fn the_manuals_python_player_is_20_lines_and_clears_a_level() {
    let manual = include_str!("../../docs/reference.md");
    let script = manual.split("```python\n").nth(1).unwrap().split("```").next().unwrap();
    assert!(script.lines().count() <= 20);
    let folder = std::path::Path::new(env!("CARGO_BIN_EXE_flockout")).parent().unwrap();
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    let run = Command::new("python3")
        .args(["-c", script])
        .env("PATH", path)
        .assert()
        .success()
        .stderr("");
    assert!(String::from_utf8_lossy(&run.get_output().stdout).contains("'cleared': True"));
}

#[test]
fn each_model_of_a_player_loses_more_lives_than_the_next() {
    let lost = ["novice", "ordinary", "expert"].map(|bot| {
        let of_seed = |seed| {
            Desk::new().summary(&format!(
                "breakout --level 37 --difficulty hard --bot {bot} --seed {seed}"
            ))
        };
        (1..=3).map(|seed| number(&of_seed(seed)["lives_lost"])).sum::<f64>()
    });
    assert!(lost.is_sorted_by(|a, b| a > b), "{lost:?}");
}
