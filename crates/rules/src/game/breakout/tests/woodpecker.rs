//! When the woodpecker comes, and what it takes.

use physics::geometry::ZERO;

use super::*;
use crate::game::Cause;

const WALL: &[&str] = &["rrrrrrrrrrrrrr"; 4];

fn watched(rows: &[&str]) -> Breakout {
    let mut game = game(rows);
    game.setup.help = Help::Woodpecker;
    game
}

impl Breakout {
    /// Keeps a ball in play that hits nothing. Gives the time at which each brick went.
    fn stall(&mut self, seconds: f32) -> Vec<f32> {
        let mut times = Vec::new();
        for _ in 0..Ticks::from_seconds(seconds).0 {
            if self.phase == Phase::Serving {
                self.phase = Phase::Playing;
            }
            self.balls.clear();
            self.throw(vec2(20.0, 650.0), ZERO);
            let events = self.play(IDLE);
            times.extend(std::iter::repeat_n(self.tick.seconds(), destroyed(&events)));
        }
        times
    }
}

#[test]
fn it_flies_in_after_thirteen_quiet_seconds_and_pecks_faster_while_the_stall_lasts() {
    let mut game = watched(WALL);
    game.stall(12.9);
    assert!(!game.woodpecker.is_in_sight());
    assert!(game.stall(0.5).is_empty());
    assert!(game.woodpecker.is_in_sight());
    let times = game.stall(30.0);
    assert!(times[0] < 17.0, "{times:?}");
    assert!(times[8] - times[7] < (times[1] - times[0]) / 2.0, "{times:?}");
}

#[test]
fn it_perches_on_the_brick_that_it_pecks_and_earns_the_player_nothing() {
    let mut game = watched(&["****rrrrrrrrrr", "********rrrrrr"]);
    game.stall(10.5);
    let mut events = game.wait_for(|event| matches!(event, Event::BrickDestroyed { .. }));
    let Some(&Event::BrickDestroyed { area, cause, .. }) = events.last() else { panic!() };
    assert_eq!((area.centre(), cause), (game.woodpecker.position, Cause::Woodpecker));
    assert!(events.contains(&Event::Peck { at: area.centre() }));
    events.extend(game.wait(5.0));
    assert_eq!(
        (game.seats[0].score, game.tally.pecked),
        (Score::default(), destroyed(&events) as u32)
    );
}

#[test]
fn it_leaves_once_the_player_breaks_a_brick() {
    let mut game = watched(WALL);
    game.stall(16.0);
    game.hit(cell(3, 0));
    assert!(game.stall(4.0).len() <= 1);
    assert!(!game.woodpecker.is_in_sight());
}

#[test]
fn it_stays_away_while_bricks_keep_falling() {
    let mut game = watched(WALL);
    for column in 0..14 {
        game.stall(9.0);
        game.hit(cell(3, column));
        assert!(!game.woodpecker.is_in_sight());
    }
}

#[test]
fn it_stays_away_before_the_serve_and_when_it_is_turned_off() {
    assert_eq!(watched(WALL).wait(60.0), []);
    assert!(game(WALL).stall(60.0).is_empty());
}

#[test]
fn the_last_few_bricks_are_left_to_the_player_for_as_long_as_any() {
    let mut game = watched(&["r......r.....r"]);
    assert!(game.stall(13.0).is_empty());
    game.stall(9.0);
    assert_eq!(game.phase, Phase::Cleared);
}

#[test]
fn it_opens_the_way_to_walled_in_bricks_and_leaves_them_to_the_player() {
    let mut game = watched(&["rrrrrrrr", "XXXXXXXX", "###.####"]);
    assert_eq!(game.stall(8.0).len(), 1);
    assert_eq!(game.drawing(3), ["rrrrrrrr", "XXX.XXXX", "###.####"]);
    assert_eq!(game.tally.pecked, 0);
}

#[test]
fn it_takes_the_toughest_brick_that_faces_the_paddle() {
    let mut game = watched(&["44444444", "r*r3r2rr"]);
    game.stall(17.0);
    assert_eq!(game.drawing(2), ["44444444", "r*r.r2rr"]);
}

#[test]
fn it_opens_a_shield_rather_than_take_the_bricks_behind_it() {
    let mut game = watched(&["rrrrrrr.", "#######.", "##.####."]);
    assert_eq!(game.stall(22.0).len(), 1);
    assert_eq!(game.drawing(3), ["rrrrrrr.", "##.####.", "##.####."]);
}

#[test]
fn a_ball_that_only_chips_at_healing_bricks_gets_a_little_help_every_20_seconds() {
    for pause in [1.0, 4.5, 9.0] {
        let mut game = watched(&["hhhhhhhhhhhhhh"; 4]);
        let mut times = vec![0.0];
        for column in (0..14).cycle().take((100.0 / pause) as usize) {
            times.extend(game.stall(pause));
            game.strike(
                cell(0, column),
                Blow::Ordinary(Means::Ball),
                Cause::Player(SeatId::FIRST),
                &mut Vec::new(),
            );
        }
        times.push(game.tick.seconds());
        assert!(times.windows(2).all(|pair| pair[1] - pair[0] < 20.0), "{pause}: {times:?}");
        assert!(pause > 2.0 || game.tally.pecked < 20, "{}", game.tally.pecked);
    }
}

#[test]
fn the_worst_level_ends_within_15_minutes_however_the_player_does() {
    let mut game = watched(&[&*"h".repeat(28); 24]);
    while !game.is_over() && game.tick.seconds() < 900.0 {
        game.stall(1.0);
        game.woodpecker.note_damage();
    }
    assert_eq!(game.phase, Phase::Cleared);
}

#[test]
fn a_growing_brick_that_it_takes_sprouts_nothing() {
    let mut game = watched(&["...+...."]);
    assert_eq!((game.stall(17.0).len(), game.phase), (1, Phase::Cleared));
}

#[test]
fn losing_ball_after_ball_does_not_put_it_off() {
    let mut game = watched(WALL);
    for _ in 0..19 {
        game.lives = 5;
        game.stall(1.0);
        game.lose_every_ball();
        game.wait(2.0);
    }
    assert!(game.tally.pecked > 0);
}
