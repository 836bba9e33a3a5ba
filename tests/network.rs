//! Two processes that play each other on loopback.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

fn flockout(home: &TempDir, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_flockout"));
    command.args(arguments.split_whitespace()).current_dir(home).env_remove("DISPLAY");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// It is killed if the test fails first.
struct Host {
    process: Option<Child>,
    /// The arguments with which to join.
    join: String,
}

impl Host {
    fn start(home: &TempDir, arguments: &str) -> Self {
        Self::of("pong", home, arguments)
    }

    fn of(game: &str, home: &TempDir, arguments: &str) -> Self {
        let arguments = format!("{game} --headless --host 127.0.0.1:0 {arguments}");
        let (mut process, mut line) = (flockout(home, &arguments).spawn().unwrap(), String::new());
        BufReader::new(process.stderr.as_mut().unwrap()).read_line(&mut line).unwrap();
        let join = line.split_once("flockout ").expect(&line).1.trim();
        Self { process: Some(process), join: format!("{join} --headless") }
    }

    fn finish(mut self) -> Output {
        self.process.take().unwrap().wait_with_output().unwrap()
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        if let Some(process) = &mut self.process {
            _ = process.kill();
            _ = process.wait();
        }
    }
}

fn lines(output: &Output) -> Vec<Value> {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect()
}

fn assert_fails_with(output: &Output, words: &str) {
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && said.contains(words), "{said}");
    assert_eq!(output.stdout, b"");
}

#[test]
fn both_ends_print_one_summary_and_write_one_trace() {
    let home = TempDir::new().unwrap();
    let host = Host::start(&home, "--birds --bumpers --seconds 5 --trace host");
    let guest = flockout(&home, &format!("{} --trace guest", host.join)).output().unwrap();
    let summary = lines(&guest);
    assert_eq!(lines(&host.finish()), summary);
    assert_eq!(summary[0]["seconds"], 5.0);
    let traces = ["host", "guest"].map(|name| fs::read_to_string(home.path().join(name)).unwrap());
    assert!(traces[0] == traces[1] && traces[0].lines().count() == 601);
}

#[test]
fn a_wrong_code_exits_with_1_and_the_host_waits_on() {
    let home = TempDir::new().unwrap();
    let host = Host::start(&home, "--code apple --seconds 0");
    let join = |code| flockout(&home, &host.join.replace("APPLE", code)).output().unwrap();
    assert_fails_with(&join("pear"), "The code is wrong");
    assert_eq!(lines(&join("Apple")), lines(&host.finish()));
}

#[test]
fn a_script_plays_the_guests_seat_and_the_host_is_told_when_it_ends() {
    let home = TempDir::new().unwrap();
    let host = Host::start(&home, "");
    let mut guest = flockout(&home, &format!("{} --control", host.join)).spawn().unwrap();
    guest.stdin.take().unwrap().write_all("{\"push\": 1}\n".repeat(30).as_bytes()).unwrap();
    let lines = lines(&guest.wait_with_output().unwrap());
    let place = |tick: usize| lines[tick]["paddles"][1]["y"].as_f64().unwrap();
    assert!(place(1) > place(0) && place(30) > place(1));
    assert_eq!((lines.len(), lines[31]["seconds"].as_f64()), (32, Some(0.25)));
    assert_fails_with(&host.finish(), "The other player has left");
}

#[test]
fn a_port_that_is_taken_exits_with_1() {
    let taken = std::net::UdpSocket::bind("127.0.0.1:0").unwrap();
    let arguments = format!("pong --headless --host {}", taken.local_addr().unwrap());
    let output = flockout(&TempDir::new().unwrap(), &arguments).output().unwrap();
    assert_fails_with(&output, "The network cannot be used");
}

#[test]
fn the_hosts_level_travels_to_a_guest_who_does_not_have_it() {
    for (game, key) in [("versus", "winner"), ("breakout", "destroyed")] {
        let (home, elsewhere) = (TempDir::new().unwrap(), TempDir::new().unwrap());
        fs::write(home.path().join("mine.toml"), "bricks = 'r2r*rrr3'").unwrap();
        let host = Host::of(game, &home, "mine.toml --birds --seconds 4");
        let summary = lines(&flockout(&elsewhere, &host.join).output().unwrap());
        assert!(lines(&host.finish()) == summary && summary[0].get(key).is_some());
    }
}

#[test]
fn a_guest_who_is_killed_comes_back_and_both_ends_print_one_summary() {
    let home = TempDir::new().unwrap();
    let host = Host::of("versus", &home, "--seconds 3 --wait 100");
    let mut guest = flockout(&home, &format!("{} --control", host.join)).spawn().unwrap();
    guest.stdin.as_mut().unwrap().write_all("{\"push\": 1}\n".repeat(30).as_bytes()).unwrap();
    assert_eq!(BufReader::new(guest.stdout.as_mut().unwrap()).lines().take(25).count(), 25);
    guest.kill().and_then(|()| guest.wait()).unwrap();
    let summary = lines(&flockout(&home, &host.join).output().unwrap());
    assert_eq!((lines(&host.finish()), &summary[0]["seconds"]), (summary.clone(), &3.0.into()));
}

#[test]
fn a_silent_guest_is_given_up_after_the_wait() {
    let home = TempDir::new().unwrap();
    let host = Host::start(&home, "--wait 3");
    // Its script never answers.
    let mut guest = flockout(&home, &format!("{} --control", host.join)).spawn().unwrap();
    assert_fails_with(&host.finish(), "stopped answering");
    guest.kill().and_then(|()| guest.wait()).unwrap();
}
