use physics::geometry::RIGHT;

use super::*;
use crate::level::{Mover, Path};

/// The brick at row 5, column 10 slides to the right wall and back every four seconds.
fn with_slider(symbol: char) -> Breakout {
    let (blank, row) = ("..............", format!("..........{symbol}..."));
    let mut level = Level::sketch(&[ENDLESS[0], ENDLESS[1], blank, blank, blank, &row]);
    let path = Path::Slide { across: 3.0, down: 0.0 };
    level.movers.push(Mover {
        corner: cell(5, 10),
        columns: 1,
        rows: 1,
        path,
        seconds: 4.0,
        start: 0.0,
    });
    Breakout::new(&level, Setup { help: Help::Nobody, ..Setup::default() }, Presence::Away, Seed(1))
}

#[test]
fn a_moving_brick_is_hit_where_it_is_and_not_where_it_was_drawn() {
    for (x, hits) in [(630.0, 0), (810.0, 1)] {
        let mut game = with_slider('r');
        game.wait(1.9);
        game.throw(vec2(x, 190.0), UP * SPEED);
        assert_eq!(destroyed(&game.wait(0.2)), hits);
    }
}

#[test]
fn a_group_waits_for_a_ball_that_it_would_crush_and_then_goes_on() {
    let mut game = with_slider('#');
    game.throw(vec2(FIELD.x - ball::RADIUS, 143.0), ZERO);
    for _ in 0..Ticks::from_seconds(2.5).0 {
        game.play(IDLE);
        game.assert_sound();
    }
    assert_near(game.bricks.area_of(cell(5, 10)).right(), FIELD.x - 2.0 * ball::RADIUS, 1.5);
    game.balls.pop();
    game.wait(1.5);
    assert!(game.bricks.area_of(cell(5, 10)).right() < FIELD.x - 60.0);
}

#[test]
fn a_ball_does_not_move_a_group_and_keeps_its_speed() {
    let (mut game, mut untouched) = (with_slider('#'), with_slider('#'));
    game.throw(vec2(800.0, 143.0), -RIGHT * SPEED);
    assert!(game.wait(0.5).iter().any(|event| matches!(event, Event::BrickHit { .. })));
    untouched.wait(0.5);
    assert_eq!(game.scene().movers, untouched.scene().movers);
    assert_near(game.thrown().body.velocity.length(), SPEED, 0.1);
}
