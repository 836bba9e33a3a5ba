//! The program as a script sees it: summaries, traces, `check`, and exit codes.

mod check;
mod games;
mod import;
mod language;
mod migrate;
mod pack;
mod players;
mod refusals;
mod together;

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
