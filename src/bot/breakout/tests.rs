//! What the bot can do, and the limits that it plays within.

use super::*;
use crate::game::birds::Presence;
use crate::game::breakout::{FallingDrop, Help, Rules};
use crate::level::Level;

#[test]
fn it_picks_off_lone_bricks_with_no_help_no_pointer_and_no_lost_ball() {
    let level = Level::sketch(&["r......r.....r", "..............", "...3......h..."]);
    let rules = Rules { help: Help::Nobody, ..Rules::default() };
    for seed in (0..5).map(Seed) {
        let mut game = Breakout::new(&level, rules, Presence::Away, seed);
        let mut bot = BreakoutBot::new(seed);
        while !game.is_over() && game.tick.seconds() < 60.0 {
            let input = bot.play(&game);
            assert!(matches!(input, Input { steer: Steer::Push(_), toggle_birds: false, .. }));
            game.step(input);
        }
        assert_eq!((game.phase, game.tally.lives_lost), (Phase::Cleared, 0), "{seed:?}");
    }
}

#[test]
fn it_cannot_see_an_invisible_brick() {
    let target = |row| {
        let game = Breakout::new(&Level::sketch(&[row]), Rules::default(), Presence::Away, Seed(1));
        path_from(&game, vec2(50.0, 600.0), crate::geometry::UP).target
    };
    assert!(target("r.......").is_some() && target("i.......").is_none());
}

#[test]
fn it_fetches_a_good_drop_when_the_ball_leaves_it_time() {
    let level = Level::sketch(&["4......4"]);
    let mut game = Breakout::new(&level, Rules::default(), Presence::Away, Seed(1));
    let mut bot = BreakoutBot::new(Seed(1));
    game.drops.push(FallingDrop { kind: DropKind::ExtraLife, centre: vec2(100.0, 450.0) });
    while !game.drops.is_empty() {
        game.step(bot.play(&game));
    }
    assert_eq!(game.lives, game.tuning().lives + 1);
}
