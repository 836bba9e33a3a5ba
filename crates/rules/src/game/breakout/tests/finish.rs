use super::*;

/// Two bricks, of what were sixteen.
fn nearly_done() -> Breakout {
    let mut game = game(&["r.........r..."]);
    game.tally.destroyed = 14;
    game
}

#[test]
fn the_finish_begins_with_an_eighth_left_and_its_gun_outlasts_a_life() {
    let mut game = nearly_done();
    game.tally.destroyed = 13;
    assert!(!game.play(IDLE).contains(&Event::FinishBegan) && game.seats[0].rules.gun.is_none());
    game.tally.destroyed = 14;
    assert!(game.play(IDLE).contains(&Event::FinishBegan));
    game.lose_every_ball();
    assert!(game.seats[0].rules.gun.is_some());
}

#[test]
fn shots_find_the_marked_bricks_and_the_last_blow_is_seen_coming() {
    let (mut game, mut suspense) = (nearly_done(), 0);
    game.throw(vec2(400.0, 400.0), ZERO);
    while !game.is_over() {
        assert!(
            game.tick.seconds() < 8.0 && (game.bricks.required() == 1 || !game.is_last_blow_near())
        );
        suspense += u32::from(game.is_last_blow_near());
        game.play(Input { fire: game.seats[0].gun.shots.is_empty(), ..IDLE });
    }
    assert!(game.phase == Phase::Cleared && (5..60).contains(&suspense), "{suspense}");
}

#[test]
fn clearing_pays_for_speed_and_for_losing_no_life() {
    let mut game = game(BARE);
    game.hit(cell(0, 0));
    let bonuses = game.bonuses().into_iter().map(|(name, points)| format!("{name} {points}"));
    assert_eq!(Vec::from_iter(bonuses), ["Speed bonus 4500", "No life lost 2500"]);
    assert_eq!(game.points(), 7_100);
}

#[test]
fn the_ball_hurries_only_while_the_key_is_held() {
    let mut game = game(ENDLESS);
    game.play(FIRE);
    for (hurry, speed) in [(true, 720.0), (false, SPEED)] {
        game.play(Input { hurry, ..IDLE });
        assert_near(game.balls[0].body.velocity.length(), speed, 0.1);
    }
}
