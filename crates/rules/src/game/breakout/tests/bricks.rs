//! What each kind of brick does when it is hit.

use physics::geometry::Circle;

use super::*;
use crate::level::Quirk;

#[test]
fn each_breakable_brick_takes_its_hits_and_pays_only_when_it_goes() {
    for (symbols, hits, points) in [
        ("roygbpwk1", 1, 100),
        ("2", 2, 200),
        ("3", 3, 300),
        ("4i", 4, 400),
        ("e*+", 1, 200),
        ("f", 2, 400),
        ("h", 3, 600),
    ] {
        for symbol in symbols.chars() {
            let mut game = game_with(symbol);
            for _ in 1..hits {
                assert_eq!(
                    (destroyed(&game.hit(TARGET)), game.seats[0].score.points),
                    (0, 0),
                    "{symbol}"
                );
            }
            assert_eq!(
                (destroyed(&game.hit(TARGET)), game.seats[0].score.points),
                (1, points),
                "{symbol}"
            );
            assert_eq!((game.kind_at(TARGET), game.tally.destroyed), (None, 1), "{symbol}");
        }
    }
}

#[test]
fn a_ball_bounces_off_the_brick_that_it_breaks() {
    let mut game = game_with('r');
    game.throw_at(TARGET);
    assert_eq!(game.thrown().body.velocity, DOWN * SPEED);
}

#[test]
fn a_tough_brick_shows_the_hits_that_it_has_left() {
    let mut game = game_with('4');
    for worn in [BrickKind::Tough3, BrickKind::Tough2, BrickKind::Tough1] {
        game.hit(TARGET);
        assert_eq!(game.kind_at(TARGET), Some(worn));
    }
}

#[test]
fn an_invisible_brick_is_solid_and_the_first_hit_reveals_it() {
    let mut game = game_with('i');
    assert_eq!(game.kind_at(TARGET).unwrap().spec().quirk, Quirk::Unseen);
    game.throw_at(TARGET);
    assert_eq!(game.thrown().body.velocity, DOWN * SPEED);
    assert_eq!(game.kind_at(TARGET), Some(BrickKind::Tough3));
}

#[test]
fn steel_scatter_and_wall_shrug_off_a_ball_and_need_not_go() {
    for symbol in ['#', '@', 'X'] {
        let mut game = game_with(symbol);
        for _ in 0..10 {
            game.hit(TARGET);
        }
        assert_eq!(
            (game.kind_at(TARGET), game.seats[0].score.combo),
            (BrickKind::from_symbol(symbol), 0)
        );
        game.hit(cell(0, 0));
        assert_eq!(game.phase, Phase::Cleared);
    }
}

#[test]
fn a_scatter_brick_sends_the_ball_anywhere_away_from_it_at_the_same_speed() {
    let mut game = game_with('@');
    let mut sideways = Vec::new();
    for _ in 0..40 {
        game.throw_at(TARGET);
        let velocity = game.balls.pop().unwrap().body.velocity;
        assert!(velocity.y > 0.0);
        assert_near(velocity.length(), SPEED, 0.01);
        sideways.push(velocity.x / SPEED);
    }
    assert!(sideways.iter().any(|&x| x < -0.6) && sideways.iter().any(|&x| x > 0.6));
}

#[test]
fn healing_bricks_regain_a_hit_every_four_seconds_from_the_start_up_to_three() {
    let mut game = game(&["efh..........."]);
    for (seconds, row) in [(3.9, "efh"), (0.2, "fhh"), (3.8, "fhh"), (0.2, "hhh"), (9.0, "hhh")] {
        game.wait(seconds);
        assert_eq!(&game.drawing(1)[0][..3], row);
    }
}

#[test]
fn a_hit_restarts_the_healing() {
    let mut game = game_with('h');
    game.hit(TARGET);
    game.wait(3.0);
    game.hit(TARGET);
    game.wait(3.9);
    assert_eq!(game.kind_at(TARGET), Some(BrickKind::Healing1));
    let events = game.wait(0.2);
    assert_eq!(count(&events, |event| matches!(event, Event::BrickHealed { .. })), 1);
}

#[test]
fn an_explosive_takes_its_breakable_neighbours_after_150_ms() {
    let mut game = game(&["r4hir...", "r#*Xr...", "r@.3r..."]);
    game.hit(cell(1, 2));
    assert_eq!(destroyed(&game.wait(0.13)), 0);
    assert_eq!(destroyed(&game.wait(0.03)), 4);
    assert_eq!(game.drawing(3), ["r...r...", "r#.Xr...", "r@..r..."]);
    assert_eq!(game.seats[0].score.points, 200 + 400 + 600 + 400 + 300);
}

#[test]
fn explosions_chain_across_corners_and_their_victims_let_go_of_their_drops() {
    let mut game = game(&["r..#..r.", "...X.*..", "...X*X..", "...*X..."]);
    game.bricks.drops[cell(0, 6)] = Some(DropKind::Wider);
    game.hit(cell(3, 3));
    let events = game.wait(0.5);
    assert_eq!(count(&events, |event| matches!(event, Event::Explosion { .. })), 3);
    assert_eq!(game.drawing(4), ["r..#....", "...X....", "...X.X..", "....X..."]);
    assert_eq!(game.drops.iter().map(|drop| drop.kind).collect::<Vec<_>>(), [DropKind::Wider]);
}

#[test]
fn a_growing_brick_fills_the_empty_cells_round_it_except_the_balls() {
    let mut game = game(&["r.......", "..#.....", "...+....", "........"]);
    game.hit(cell(2, 3));
    let plain = |symbol: char| if symbol.is_alphabetic() { 'p' } else { symbol };
    let rows: Vec<String> =
        game.drawing(4).iter().map(|row| row.chars().map(plain).collect()).collect();
    assert_eq!(rows, ["p.......", "..#pp...", "..p.p...", "..p.p..."]);
    assert_eq!(game.bricks.required(), 7);
}

#[test]
fn a_brick_never_grows_on_a_bumper() {
    let mut game = game_with('+');
    game.bumpers.push(Circle::new(game.bricks.tiling.bounds_of(cell(1, 5)).centre(), 10.0));
    game.hit(TARGET);
    assert_eq!((game.kind_at(cell(1, 5)), game.bricks.required()), (None, 7));
}

#[test]
fn a_blast_makes_a_growing_brick_sprout_and_spares_the_sprouts() {
    let mut game = game(&["........", "...+....", "...*...."]);
    game.hit(cell(2, 3));
    game.wait(1.0);
    assert_eq!((game.kind_at(cell(1, 3)), game.bricks.required()), (None, 8));
}

#[test]
fn the_level_lasts_until_the_grown_bricks_have_gone_too() {
    let mut game = game(&["+X......", ".X......"]);
    game.strike(
        cell(0, 0),
        Blow::Ordinary(Means::Ball),
        Cause::Player(SeatId::FIRST),
        &mut Vec::new(),
    );
    game.play(IDLE);
    assert_eq!(game.phase, Phase::Serving);
    assert!(game.hit(cell(1, 0)).contains(&Event::LevelCleared));
}

#[test]
fn a_drop_on_an_empty_cell_waits_for_a_brick_to_grow_there_and_falls_once() {
    let (mut game, below) = (game_with('+'), cell(3, 5));
    game.bricks.drops[below] = Some(DropKind::Gun);
    game.hit(TARGET);
    assert_eq!(game.drops, []);
    game.hit(below);
    game.bricks.put(below, BrickKind::Red, Some(BrickKind::Red));
    game.hit(below);
    assert_eq!(game.drops.iter().map(|drop| drop.kind).collect::<Vec<_>>(), [DropKind::Gun]);
}

#[test]
fn a_ball_fits_a_one_cell_gap_in_the_finest_grid() {
    let mut game = game(&["r.............r.............", "XXXXXXXXXXXXXX.XXXXXXXXXXXXX"]);
    game.throw(game.bricks.tiling.bounds_of(cell(5, 14)).centre(), UP * SPEED);
    assert_eq!(destroyed(&game.wait(0.5)), 1);
}
