//! A Migration with real keys.

use serde_json::Value;

use crate::desk::{Desk, wait_until};

const SLOT: &str = "data/flockout/migration.json";

#[test]
fn a_run_that_is_killed_at_a_choice_goes_on_with_the_same_offers() {
    let desk = Desk::new();
    desk.write("keg.toml", "bricks = '********'");
    let saved = || {
        std::fs::read_to_string(desk.path(SLOT)).map_or(Value::Null, |text| text.parse().unwrap())
    };
    let (game, mut trace) = desk.play("migrate --levels keg.toml");
    trace.skip(60);
    game.press("space");
    wait_until("the offers to be saved", || saved()["choice"].is_object());
    let second = saved()["choice"]["perks"]["offers"][1].clone();
    game.signal("KILL");
    drop(game);

    let (game, mut trace) = desk.play("migrate");
    trace.skip(60);
    game.press("Right Return");
    wait_until("the perk to be saved", || saved()["choice"] == "fork");
    assert_eq!(saved()["perks"][1], second);
    assert!(!desk.path("data/flockout/saved-game.json").exists());
}
