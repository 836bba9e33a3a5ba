//! The program as a script sees it: summaries, traces, `check`, and exit codes.

use std::collections::BTreeSet;
use std::fs;

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::TempDir;

const SMALL_LEVEL: &str = "name = 'Small'
bricks = '''
rrrr2#..
'''
drops = '''
b.......
'''
";
const BUMPER: &str = "[[bumpers]]\nx = 4.0\ny = 9.5\nradius = 2.0\n";
const WALLED_IN_LEVEL: &str = "bricks = '''\n........\n#.......\nr#.....r\n#.......\n'''\n";

/// An empty home and working folder, with no display.
struct Desk(TempDir);

struct Outcome {
    code: i32,
    out: String,
    err: String,
}

impl Desk {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with(self, name: &str, text: &str) -> Self {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        self
    }

    fn run(&self, arguments: &str) -> Outcome {
        self.run_with_input(arguments, "")
    }

    fn run_with_input(&self, arguments: &str, input: &str) -> Outcome {
        let home = self.0.path();
        let output = Command::new(env!("CARGO_BIN_EXE_flockout"))
            .args(arguments.split_whitespace())
            .current_dir(home)
            .envs(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, home)))
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .write_stdin(input)
            .output()
            .unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        Outcome { code: output.status.code().unwrap(), out, err }
    }

    #[track_caller]
    fn summary(&self, arguments: &str) -> Value {
        let Outcome { code, out, err } = self.run(&format!("{arguments} --headless"));
        assert_eq!((code, err.as_str(), out.lines().count()), (0, "", 1), "{arguments}");
        serde_json::from_str(&out).unwrap()
    }

    #[track_caller]
    fn trace(&self, arguments: &str) -> String {
        self.summary(&format!("{arguments} --trace trace.jsonl"));
        fs::read_to_string(self.0.path().join("trace.jsonl")).unwrap()
    }
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// In alphabetical order.
fn keys(object: &Value) -> String {
    let keys = BTreeSet::from_iter(object.as_object().unwrap().keys().map(String::as_str));
    Vec::from_iter(keys).join(" ")
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn event_kinds(trace: &[Value]) -> BTreeSet<&str> {
    let events = trace.iter().flat_map(|line| list(&line["events"]));
    events.map(|event| event["kind"].as_str().unwrap()).collect()
}

/// An LBreakout record whose top row is `bricks`.
fn record(name: &str, bricks: &str) -> String {
    let blank = |rows| "..............\n".repeat(rows);
    format!("Level:\nFlockout\n{name}\nBricks:\n{bricks}\n{}Bonus:\n{}", blank(17), blank(18))
}

#[test]
fn a_pong_summary_gives_the_time_the_score_and_the_winner() {
    for (players, winner, index) in
        [("--left hard --right easy", "left", 0), ("--left easy --right hard", "right", 1)]
    {
        let summary = Desk::new().summary(&format!("pong --seed 1 {players}"));
        assert_eq!(keys(&summary), "checksum score seconds winner");
        assert_eq!((&summary["winner"], &summary["score"][index]), (&json!(winner), &json!(11)));
    }
}

#[test]
fn a_breakout_summary_counts_the_required_bricks_of_the_chosen_level() {
    let set = record("One", "dd............") + &record("Two", "ddddd#E.......");
    let summary = Desk::new().with("Set", &set).summary("breakout Set --level 2 --seed 1");
    assert_eq!(keys(&summary), "checksum cleared destroyed lives_lost pecked score seconds");
    assert_eq!((&summary["cleared"], &summary["destroyed"]), (&json!(true), &json!(5)));
}

#[test]
fn a_folder_plays_in_natural_order() {
    let level = |row| format!("bricks = '{row}'");
    let desk = Desk::new()
        .with("pack/10.toml", &level("rrr....."))
        .with("pack/9.toml", &level("rr......"));
    assert_eq!(desk.summary("breakout pack --seed 1")["destroyed"], 2);
}

#[test]
fn a_birds_summary_gives_the_count_and_the_time_of_a_tick() {
    let summary = Desk::new().summary("birds --count 30");
    assert_eq!(keys(&summary), "checksum count mean_ms_per_tick ms_per_tick ticks");
    assert_eq!((&summary["count"], &summary["ticks"]), (&json!(30), &json!(1_200)));
    assert!(number(&summary["ms_per_tick"]) > 0.0);
}

#[test]
fn seconds_stops_a_game_early() {
    let desk = Desk::new();
    let pong = desk.summary("pong --seconds 1.5");
    assert_eq!(json!([pong["seconds"], pong["score"], pong["winner"]]), json!([1.5, [0, 0], null]));
    let breakout = desk.summary("breakout --seconds 2");
    assert_eq!((number(&breakout["seconds"]), &breakout["cleared"]), (2.0, &json!(false)));
    assert_eq!(desk.summary("birds --seconds 0")["ticks"], 0);
}

#[test]
fn a_level_that_cannot_be_cleared_stops_after_900_seconds() {
    let desk = Desk::new().with("shut.toml", WALLED_IN_LEVEL);
    let summary = desk.summary("breakout shut.toml --no-woodpecker --seed 1");
    assert_eq!((number(&summary["seconds"]), &summary["cleared"]), (900.0, &json!(false)));
    assert_eq!(desk.summary("breakout shut.toml --seed 1")["cleared"], true);
}

#[test]
fn a_trace_is_the_starting_state_and_then_a_line_for_each_tick() {
    for game in ["pong --bumpers --birds", "breakout --birds", "birds"] {
        let trace = json_lines(&Desk::new().trace(&format!("{game} --seed 1 --seconds 1")));
        assert_eq!(trace.len(), 121);
        assert_eq!(keys(&trace[0]), "balls birds bricks bumpers events field movers paddles tick");
        assert_eq!(keys(&trace[0]["field"]), "h w");
        assert_eq!(keys(&trace[1]), "balls birds events movers paddles tick");
        for (tick, line) in trace.iter().enumerate() {
            assert_eq!(line["tick"], tick);
            assert!(!list(&line["birds"]).is_empty());
            assert!(list(&line["balls"]).iter().all(|ball| keys(ball) == "id r vx vy x y"));
            assert!(
                list(&line["birds"])
                    .iter()
                    .all(|bird| keys(bird) == "id r species state vx vy x y")
            );
        }
    }
}

#[test]
fn a_trace_gives_centres_and_speeds_per_second_with_the_left_paddle_first() {
    let trace = json_lines(&Desk::new().trace("pong --seed 1 --seconds 2"));
    let (field, paddles) = (&trace[0]["field"], &trace[0]["paddles"]);
    assert_eq!(keys(&paddles[0]), "breath h w x y");
    assert_eq!(number(&paddles[0]["y"]), number(&field["h"]) / 2.0);
    assert!(number(&paddles[0]["x"]) < number(&paddles[1]["x"]));
    let [before, after] = [239, 240].map(|tick| &trace[tick]["balls"][0]);
    let speed = (number(&after["x"]) - number(&before["x"])) * 120.0;
    assert!(speed.abs() > 100.0 && (speed - number(&after["vx"])).abs() < 0.1);
}

#[test]
fn a_trace_lists_the_bricks_again_exactly_when_they_change() {
    let desk = Desk::new().with("small.toml", &format!("{SMALL_LEVEL}{BUMPER}"));
    let trace = json_lines(&desk.trace("breakout small.toml --seed 1"));
    assert_eq!(trace[0]["bricks"][0], json!({ "x": 52.5, "y": 13.0, "w": 105.0, "h": 26.0 }));
    assert_eq!(trace[0]["bumpers"], json!([{ "x": 420.0, "y": 247.0, "r": 52.0 }]));
    for line in trace[1..].chunks(1) {
        assert_eq!(line[0].get("bricks").is_some(), event_kinds(line).contains("brick_destroyed"));
    }
    assert_eq!(list(&trace.last().unwrap()["bricks"]).len(), 1);
}

#[test]
fn a_trace_names_its_events() {
    let desk = Desk::new();
    let pong = desk.trace("pong --left easy --right easy --bumpers --birds --seed 1 --seconds 60");
    let trace = json_lines(&(pong + &desk.trace("breakout --seed 1 --seconds 5")));
    let kinds = event_kinds(&trace);
    for kind in [
        "paddle_hit",
        "wall_hit",
        "brick_hit",
        "brick_destroyed",
        "bumper_hit",
        "bird_hit",
        "ball_lost",
    ] {
        assert!(kinds.contains(kind), "{kind} is not among {kinds:?}");
    }
}

#[test]
fn the_same_seed_gives_a_byte_identical_trace_and_another_seed_does_not() {
    let desk = Desk::new();
    for game in ["pong --bumpers --birds", "breakout --birds", "birds", "birds --sketch"] {
        let trace = |seed| desk.trace(&format!("{game} --seconds 8 {seed}"));
        let first = trace("--seed 7");
        assert!(first == trace("--seed 7"), "{game}");
        assert!(first != trace("--seed 8"), "{game}");
        assert!(trace("") != trace(""), "{game}");
    }
}

#[test]
fn the_number_of_threads_does_not_change_a_trace() {
    let trace = |threads| {
        Desk::new()
            .trace(&format!("birds --count 20000 --seed 7 --seconds 0.1 --threads {threads}"))
    };
    let alone = trace(1);
    assert!(alone == trace(2) && alone == trace(5));
}

#[test]
fn the_sketch_is_25_birds_in_640_by_400() {
    let trace = json_lines(&Desk::new().trace("birds --sketch --seconds 0"));
    assert_eq!(trace[0]["field"], json!({ "w": 640.0, "h": 400.0 }));
    assert_eq!(list(&trace[0]["birds"]).len(), 25);
}

#[test]
fn a_headless_run_stores_nothing() {
    let desk = Desk::new();
    for game in ["pong", "breakout", "birds --seconds 1"] {
        desk.summary(game);
    }
    assert_eq!(fs::read_dir(desk.0.path()).unwrap().count(), 0);
}

#[test]
fn bad_arguments_exit_with_2_and_name_the_cause() {
    for (arguments, cause) in [
        ("tennis", "tennis"),
        ("pong --left expert", "human, easy, normal, hard"),
        ("pong --headless --seed abc", "--seed"),
        ("pong --headless --seconds=-1", "from 0"),
        ("pong --headless --seconds -1", "from 0"),
        ("pong --headless --seconds nan", "from 0"),
        ("breakout --headless --level 0", "--level"),
        ("breakout --headless --level 999", "the last level is"),
        ("breakout --headless --difficulty brutal", "kids, easy, normal, hard"),
        ("birds --headless --count 1000001", "1000000"),
        ("birds --headless --threads 0", "--threads"),
        ("birds --headless --sketch --count 30", "--sketch"),
        ("check", "PATH"),
    ] {
        let Outcome { code, out, err } = Desk::new().run(arguments);
        assert_eq!((code, out.as_str()), (2, ""), "{arguments}");
        assert!(err.contains(cause), "{arguments}: {err}");
    }
}

#[test]
fn the_largest_flock_is_stated_and_accepted() {
    assert!(Desk::new().run("birds --help").out.contains("up to 1000000"));
    assert_eq!(Desk::new().summary("birds --count 1000000 --seconds 0")["count"], 1_000_000);
}

#[test]
fn a_bad_file_or_no_display_exits_with_1_and_one_line() {
    let desk = Desk::new().with("bad.toml", "bricks = '''\nrrrrrrrr\nrrrQrrrr\n'''");
    for (arguments, start) in [
        ("breakout bad.toml --headless", "bad.toml:3: unknown brick"),
        ("breakout missing.toml --headless", "missing.toml: "),
        ("pong --headless --trace nowhere/trace", "nowhere/trace: cannot write"),
        ("pong", "no display"),
        ("", "no display"),
    ] {
        let Outcome { code, out, err } = desk.run(arguments);
        assert_eq!((code, out.as_str(), err.lines().count()), (1, "", 1), "{arguments}: {err}");
        assert!(err.starts_with(start), "{arguments}: {err}");
    }
}

#[test]
fn a_trace_is_never_written_over_the_level_being_played() {
    let desk = Desk::new().with("pack/small.toml", SMALL_LEVEL);
    let outcome = desk.run("breakout pack --headless --trace ./pack/small.toml");
    assert_eq!(outcome.code, 2, "{}", outcome.err);
    assert_eq!(fs::read_to_string(desk.0.path().join("pack/small.toml")).unwrap(), SMALL_LEVEL);
}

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
                "flock": 12, "cages": 0, "movers": 0, "boss": null })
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

#[test]
fn edit_names_the_line_of_a_bad_file_before_it_opens_a_window() {
    let desk = Desk::new().with("bad.toml", "name = 'Bad'\nbricks = 'rrZ'\n");
    let Outcome { code, err, .. } = desk.run("edit bad.toml");
    assert_eq!((code, err.as_str()), (1, "bad.toml:2: unknown brick `Z` in column 3\n"));
}

const FORMAT_1_SAVE: &str = include_str!("fixtures/stored/format-1/saved-game.json");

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
    let manual = include_str!("../docs/reference.md");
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

#[test]
fn with_no_display_the_trace_file_is_untouched() {
    let desk = Desk::new().with("old.jsonl", "kept");
    assert_eq!(desk.run("pong --trace old.jsonl").code, 1);
    assert_eq!(fs::read_to_string(desk.0.path().join("old.jsonl")).unwrap(), "kept");
}

#[test]
fn messages_are_short_and_in_plain_words() {
    let desk = Desk::new().with("long.toml", &format!("{} = 1", "k".repeat(60_000)));
    assert!(desk.run("check long.toml").err.len() < 300);
    for arguments in
        ["check absent.toml", "breakout absent", "pong --headless --trace absent/trace"]
    {
        assert!(
            desk.run(arguments).err.ends_with("there is no such file or folder\n"),
            "{arguments}"
        );
    }
}
