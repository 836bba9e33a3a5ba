//! `flockout migrate`.

use super::*;

/// One ball clears it.
const KEG: &str = "author = 'Ada'\nbricks = '********'";

fn summary(desk: &Desk, arguments: &str) -> Value {
    let Outcome { code, out, err } = desk.run(&format!("migrate --headless {arguments}"));
    assert_eq!(code, 0, "{err}");
    json_lines(&out).remove(0)
}

#[test]
fn the_summary_tells_how_far_the_run_got() {
    let desk = Desk::new().with("keg.toml", KEG);
    let summary = summary(&desk, "--levels keg.toml --seed 1 --seconds 20 --picks RANDOM");
    assert_eq!(
        keys(&summary),
        "checksum flock hybrids leader lives perks score seconds stages won"
    );
    assert_eq!((&summary["stages"], &summary["won"]), (&json!(2), &json!(false)));
    assert!(list(&summary["perks"]).len() >= 2 && number(&summary["flock"]) >= 4.0);
}

#[test]
fn any_leader_can_be_named_headless_and_its_hybrids_are_in_the_summary() {
    let desk = Desk::new();
    let summary = summary(&desk, "--leader OWL --seed 1 --seconds 150");
    assert_eq!((&summary["leader"], list(&summary["hybrids"]).len()), (&json!("owl"), 1));
    let refused = desk.run("migrate --headless --leader hawk");
    assert!(refused.code == 2 && refused.err.contains("parrot or penguin"), "{}", refused.err);
}

#[test]
fn a_daily_run_is_the_same_every_time_and_another_day_is_not() {
    let on = |day| summary(&Desk::new(), &format!("--daily 2027-03-{day} --seconds 3"));
    assert!(on(21) == on(21) && on(21) != on(22));
    let refused = Desk::new().run("migrate --headless --daily 2027-02-30");
    assert!(refused.code == 2 && refused.err.contains("YYYY-MM-DD"));
}

#[test]
fn a_script_sees_the_offers_until_it_picks_one() {
    let desk = Desk::new().with("keg.toml", KEG);
    let input = "{\"fire\": true}\n".repeat(900) + &"{\"pick\": 1}\n".repeat(2);
    let lines = json_lines(
        &desk.run_with_input("migrate --headless --control --seed 1 --levels keg.toml", &input).out,
    );
    let [.., earlier, perks, fork, playing, summary] = &lines[..] else { panic!() };
    assert!(list(&perks["offers"]).len() >= 3 && earlier["offers"] == perks["offers"]);
    assert_eq!(
        summary["perks"],
        json!([lines[0]["offers"][0]["name"], perks["offers"][1]["name"]])
    );
    assert_eq!((&fork["offers"][1]["author"], playing.get("offers")), (&json!("Ada"), None));
}

#[test]
fn stages_come_from_a_folder_of_sets_but_not_from_levels_with_nothing_to_break() {
    let desk = Desk::new()
        .with("sets/One", &record("Tiny", "dddd.........."))
        .with("hollow.toml", "bricks = '########'");
    assert_eq!(summary(&desk, "--levels sets --seconds 1")["won"], false);
    let refused = desk.run("migrate --headless --levels hollow.toml");
    assert!(
        refused.code == 1 && refused.err.starts_with("hollow.toml: no level here"),
        "{}",
        refused.err
    );
}

#[test]
fn a_trace_shows_the_wall_its_volleys_and_the_lives_that_it_takes() {
    let rows = "rrrrrrrrrrrrrrrrrrrrrrrrrrrr\n".repeat(80);
    let desk = Desk::new().with("wall.toml", &format!("oncoming = 60\nbricks = '''\n{rows}'''"));
    let lines = json_lines(
        &desk
            .run_with_input(
                "breakout wall.toml --headless --control --seed 1",
                &"{\"fire\": true, \"hurry\": true}\n".repeat(200),
            )
            .out,
    );
    let (first, second) = (&lines[0]["wall"], &lines[1]["wall"]);
    assert_eq!(
        (keys(first).as_str(), &lines[0]["bricks"]),
        ("cells front gauge line row_height top", &json!([]))
    );
    assert_eq!((&first["front"], list(&first["cells"]).len()), (&json!(vec![260.0; 28]), 10));
    assert_eq!(first["cells"][0], "r".repeat(28));
    assert!(number(&second["front"][0]) > 260.0 && lines[5]["wall"].get("cells").is_none());
    let events = Vec::from_iter(lines.iter().filter_map(|line| line.get("events")).flat_map(list));
    assert!(events.contains(&&json!({"kind": "life_lost", "to": "wall"})));
    assert!(
        events.iter().any(|event| event["kind"] == "brick_passed" && number(&event["y"]) > 480.0)
    );

    let lines = json_lines(&desk.trace("migrate --seed 1 --seconds 8"));
    let mut events = lines.iter().flat_map(|line| list(&line["events"]));
    assert!(events.any(|event| event["kind"] == "volley"
        && number(&event["birds"]) > 3.0
        && number(&event["bricks"]) > 5.0));
}
