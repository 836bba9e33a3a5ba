//! Two seats, one at each end: directions come from a lane, and what is earned goes to its owner.

use super::*;

const TOP: SeatId = SeatId(1);

fn game_for_two() -> Breakout {
    let mut rows = [".............."; 12];
    rows[11] = "r.....r......r";
    let setup = Setup { help: Help::Nobody, ..Setup::default() };
    let level = Level::sketch(&rows);
    Breakout::with_lanes(&level, &[tuning::LANE, tuning::TOP_LANE], setup, Presence::Away, Seed(1))
}

fn wait(game: &mut Breakout, input: Input, seconds: f32) -> Vec<Event> {
    (0..Ticks::from_seconds(seconds).0).flat_map(|_| game.step(&[IDLE, input])).collect()
}

#[test]
fn a_ball_scores_and_drops_for_whoever_last_hit_it() {
    let mut game = game_for_two();
    game.bricks.drops[cell(11, 6)] = Some(DropKind::Points500);
    game.seats[TOP.0].paddle.place(390.0, 112.0);
    game.throw(vec2(390.0, 80.0), UP * SPEED);
    assert_eq!(destroyed(&wait(&mut game, IDLE, 0.8)), 1);
    assert_eq!(game.balls.pop().unwrap().owner, TOP);
    wait(&mut game, IDLE, 3.0);
    assert_eq!([0, 1].map(|seat| game.seats[seat].score.points), [0, 600]);
}

#[test]
fn an_effect_is_its_catchers_alone_and_a_gun_fires_into_the_field() {
    let mut game = game_for_two();
    game.seats[TOP.0].paddle.place(390.0, 112.0);
    let centre = game.seat(TOP).paddle.centre();
    game.drops.push(FallingDrop::new(DropKind::Gun, centre, TOP));
    assert_eq!(destroyed(&wait(&mut game, FIRE, 0.5)), 1);
    assert_eq!([0, 1].map(|seat| game.seats[seat].rules.gun.is_some()), [false, true]);
}

#[test]
fn a_ball_is_lost_at_either_end() {
    let mut game = game_for_two();
    game.throw(vec2(100.0, 60.0), UP * SPEED);
    game.drop_ball(200.0);
    assert_eq!(losses(&wait(&mut game, IDLE, 0.5)), 2);
}

#[test]
fn a_string_of_passes_pays_from_the_third_and_ones_own_return_is_an_ordinary_one() {
    let returned_after = |last: SeatId, passes| {
        let (level, lanes) = (Level::sketch(&["r............r"]), [tuning::LANE; 2]);
        let mut game =
            Breakout::with_lanes(&level, &lanes, Setup::default(), Presence::Invited, Seed(1));
        game.throw(game.seats[0].paddle.centre() + UP * 40.0, UP * -SPEED);
        (game.balls.last_mut().unwrap().owner, game.passes) = (last, passes);
        wait(&mut game, IDLE, 0.15);
        assert!(game.thrown().is_loaded && game.seats[1].rules.ball == BallType::Plain);
        assert_eq!(game.seats[1].rules.gun.is_some(), game.passes >= PAYING_STRING);
        let (seat, recruits) = (&game.seats[0], game.birds.roster.total() - level.flock.total());
        (game.passes, seat.rules.ball, seat.swing.force(), recruits)
    };
    assert_eq!(returned_after(SeatId::SECOND, 1), (2, BallType::Plain, 0, 0));
    assert_eq!(returned_after(SeatId::SECOND, 2), (3, BallType::Energy, 3, 9));
    assert_eq!(returned_after(SeatId::SECOND, 40), (41, BallType::Energy, 3, 15));
    assert_eq!(returned_after(SeatId::FIRST, 5), (0, BallType::Plain, 0, 0));
}
