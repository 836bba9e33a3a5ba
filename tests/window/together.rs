//! Two people at one keyboard.

use crate::desk::Desk;

#[test]
fn each_of_two_people_has_their_own_keys_and_the_second_has_the_mouse() {
    for arguments in ["breakout --players 2", "versus --top human"] {
        let desk = Desk::new();
        let (game, mut trace) = desk.play(arguments);
        game.hold("d Left");
        trace.wait_for("the paddles to cross", |now| {
            now.paddles[0].x > 700.0 && now.paddles[1].x < 140.0
        });
        game.release("d Left");
        game.point(640.0, 400.0);
        let now =
            trace.wait_for("the second to follow", |now| (now.paddles[1].x - 420.0).abs() < 5.0);
        assert!(now.paddles[0].x > 700.0);
    }
}

#[test]
fn a_game_for_two_is_saved_and_continued() {
    let desk = Desk::new();
    let (game, mut trace) = desk.play("breakout --players 2");
    game.press("s");
    trace.wait_for("the serve", |now| now.has("served"));
    game.press("p Up Return");
    game.quit_from_main_menu();
    let (_game, mut trace) = desk.play("continue");
    assert_eq!(trace.skip(1).paddles.len(), 2);
}
