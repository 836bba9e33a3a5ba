//! The player's level files: faulty ones, and those that change during play.

use crate::desk::{Desk, wait_until};

/// Any served ball breaks a brick.
pub const WALL: &str = "bricks = '''\nrrrrrrrr\nrrrrrrrr\n'''";
/// Any served ball clears it.
pub const POWDER_KEG: &str = "bricks = '********'";
const MISTAKE_ON_LINE_3: &str = "bricks = '''\nrrrrrrrr\nrrrQrrrr\n'''";

#[test]
fn a_bad_level_in_the_picker_gives_a_message_and_plays_once_it_is_mended() {
    let desk = Desk::new();
    desk.write("data/flockout/packs/mine.toml", MISTAKE_ON_LINE_3);
    let game = desk.launch("");
    game.press("Tab Tab Tab Tab Return");
    game.wait_for_screen("More levels");
    game.press("Return");
    game.wait_for_warning("mine.toml:3: unknown brick");
    game.wait_for_screen("More levels");

    desk.write("data/flockout/packs/mine.toml", WALL);
    game.press("Return Return");
    game.wait_for_screen("Breakout");
}

#[test]
fn saving_a_level_file_reloads_it_and_a_mistake_leaves_play_going() {
    let desk = Desk::new();
    desk.write("mine.toml", POWDER_KEG);
    let (game, mut trace) = desk.play("breakout mine.toml");
    assert_eq!(trace.now.brick_count(), 8);
    desk.write("mine.toml", WALL);
    trace.wait_for("the new bricks", |now| now.brick_count() == 16);

    desk.write("mine.toml", MISTAKE_ON_LINE_3);
    game.wait_for_warning("mine.toml:3: unknown brick");
    trace.catch_up();
    assert_eq!(trace.skip(30).brick_count(), 16);

    desk.write("mine.toml", "bricks = 'rrr.....'");
    trace.wait_for("the mended level", |now| now.brick_count() == 3);
    wait_until("the warning to go", || !game.picture().has_warning());
}
