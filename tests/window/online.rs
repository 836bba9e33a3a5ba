//! Two windows, each on a desk of its own, that play each other on loopback.

use serde_json::{Value, json};

use crate::desk::{Desk, Game, Trace, wait_for};

const RECORDS: &str = "data/flockout/records.json";
const READY: (f32, f32) = (340.0, 203.0);
const SAMPLE: &str = include_str!("../fixtures/stored/format-2/records.json");

/// The arguments with which to join.
fn invitation(desk: &Desk) -> String {
    wait_for("the invitation", || {
        let errors = desk.errors();
        Some(errors.rsplit_once("player: flockout ")?.1.split_once('\n')?.0.to_owned())
    })
}

/// The host first.
fn meet(desks: &[Desk; 2]) -> [(Game<'_>, Trace); 2] {
    desks.iter().for_each(|desk| desk.write(RECORDS, SAMPLE));
    let host = desks[0].launch("pong --host 127.0.0.1:0 --wait 6 --seed 1 --trace trace");
    host.wait_for_screen("Hosting");
    let join = invitation(&desks[0]);
    let guest = desks[1].launch(&format!("{join} --wait 6 --trace trace"));
    guest.wait_for_screen("Lobby");
    guest.press("Return");
    host.click(READY.0, READY.1);
    host.wait_for_screen("Pong");
    let [host_trace, guest_trace] = desks.each_ref().map(|desk| Trace::follow(&desk.path("trace")));
    [(host, host_trace), (guest, guest_trace)]
}

fn assert_ends_at_a_message(game: Game, desk: &Desk, words: &str) {
    game.wait_for_screen("Disconnected");
    assert!(desk.errors().contains(words), "{}", desk.errors());
    game.press("Return");
    if desk.errors().contains("Waiting for a second player") {
        game.wait_for_screen("Hosting");
        game.press("Escape");
    }
    game.quit_from_main_menu();
    // The time in play is counted, but a match that broke off has no result.
    let records: Value = desk.read(RECORDS).parse().unwrap();
    assert_eq!(records["pong"], SAMPLE.parse::<Value>().unwrap()["pong"]);
    assert_eq!(records["rivalries"], json!([]));
}

#[test]
fn two_windows_play_a_point_and_the_host_outlives_the_guest() {
    let desks = [Desk::new(), Desk::new()];
    let [(host, mut host_trace), (guest, mut guest_trace)] = meet(&desks);
    let start = host_trace.now.clone();
    host.hold("w");
    guest.hold("Down");
    for trace in [&mut host_trace, &mut guest_trace] {
        trace.wait_for("both paddles to move", |now| {
            now.paddles[0].y < start.paddles[0].y && now.paddles[1].y > start.paddles[1].y
        });
    }
    let [at_host, at_guest] = [&mut host_trace, &mut guest_trace]
        .map(|trace| trace.wait_for("a point", |now| now.has("point")));
    assert_eq!((at_host.tick, at_host.paddles), (at_guest.tick, at_guest.paddles));

    guest.press("p");
    host.wait_for_screen("Paused");
    drop(guest);
    assert_ends_at_a_message(host, &desks[0], "stopped answering");
}

#[test]
fn the_guest_outlives_the_host() {
    let desks = [Desk::new(), Desk::new()];
    let [(host, _), (guest, mut trace)] = meet(&desks);
    trace.skip(10);
    drop(host);
    assert_ends_at_a_message(guest, &desks[1], "stopped answering");
}

#[test]
fn one_invitation_serves_one_game_after_another() {
    let desks = [Desk::new(), Desk::new()];
    let [(host, _), (guest, _)] = meet(&desks);
    for game in ["Versus", "Breakout"] {
        host.press("p");
        host.wait_for_screen("Paused");
        host.press("Down Down Down Return Down Return");
        guest.wait_for_screen("Lobby");
        guest.press("Return");
        // The lobby ignores the arrows for a moment, as they may still be meant for the paddle.
        std::thread::sleep(std::time::Duration::from_secs(2));
        host.press("Right Down Return");
        [&host, &guest].into_iter().for_each(|it| it.wait_for_screen(game));
    }
}
