//! Summaries and traces of games without a window.

use super::*;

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
