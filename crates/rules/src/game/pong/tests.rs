//! The rules of Pong.

use physics::collision::Body;
use physics::flock::{Bird, BirdId, Species};
use physics::geometry::{Bounds, LEFT, Vec2, vec2};

use super::court::{CENTRE, FIELD};
use super::*;
use crate::game::{Steer, ball};

const IDLE: [Input; 2] = [pushing(0); 2];

const fn pushing(push: i16) -> Input {
    Input {
        steer: Steer::Push(push),
        fire: false,
        whistle: false,
        hurry: false,
        birds: false,
        pick: None,
    }
}

fn game() -> Pong {
    Pong::new(Layout::Open, Presence::Away, Seed(1))
}

fn returns(events: &[Event]) -> usize {
    events.iter().filter(|event| matches!(event, Event::PaddleHit { .. })).count()
}

impl Pong {
    fn hold(&mut self, inputs: [Input; 2], seconds: f32) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..Ticks::from_seconds(seconds).0 {
            events.extend(self.step(&inputs));
            self.assert_sound();
        }
        events
    }

    fn throw(&mut self, from: Vec2, velocity: Vec2) {
        self.phase = Phase::Rally;
        self.ball.idle = Ticks(1);
        self.ball.body = Body { centre: from, velocity, ..self.ball.body };
    }

    /// Sends the ball straight at a paddle, `offset` of its reach below the centre.
    fn throw_at(&mut self, seat: SeatId, offset: f32) -> Vec<Event> {
        let paddle = &self.paddles[seat.0];
        let from = paddle.centre() + paddle.lane.facing * 30.0 + DOWN * offset * paddle.reach();
        self.throw(from, -paddle.lane.facing * SERVE_SPEED);
        self.hold(IDLE, 0.1)
    }

    fn point_to(&mut self, seat: SeatId) -> Vec<Event> {
        let goal_line = match seat {
            SeatId::FIRST => FIELD.x,
            _ => 0.0,
        };
        self.throw(vec2(goal_line, 20.0), court::lane(seat).facing * SERVE_SPEED);
        self.step(&IDLE)
    }
}

#[test]
fn three_beats_count_down_to_a_serve_from_the_centre() {
    let mut game = game();
    let beats = [3, 2, 1].map(|beats_left| Event::Countdown { beats_left });
    assert_eq!(game.hold(IDLE, 1.75), beats);
    assert_eq!(game.ball.body.centre, CENTRE);
    assert_eq!(game.hold(IDLE, 0.1), [Event::Served { at: CENTRE }]);
    assert!((game.ball.body.velocity.length() - SERVE_SPEED).abs() < 0.01);
}

#[test]
fn the_first_serve_goes_either_way_and_is_never_steep() {
    let serve = |seed| {
        let mut game = Pong::new(Layout::Open, Presence::Away, Seed(seed));
        game.hold(IDLE, 1.85);
        game.ball.body.velocity.x / SERVE_SPEED
    };
    let serves: Vec<f32> = (0..200).map(serve).collect();
    assert!(serves.iter().all(|share| share.abs() > 0.9));
    assert!((80..=120).contains(&serves.iter().filter(|&&share| share < 0.0).count()));
}

#[test]
fn a_missed_ball_scores_for_the_other_side_and_is_served_to_the_one_who_missed() {
    for seat in SeatId::BOTH {
        let mut game = game();
        let lost = game.ball.id;
        assert!(game.point_to(seat).contains(&Event::PointScored { by: seat }));
        assert_eq!((game.score[seat.0], game.score[seat.other().0]), (1, 0));
        game.hold(IDLE, 2.0);
        assert!(game.ball.body.velocity.dot(court::lane(seat).facing) > 0.0);
        assert_ne!(game.ball.id, lost);
    }
}

#[test]
fn the_first_to_11_wins_and_play_stops() {
    let mut game = game();
    game.score = [9, 9];
    game.point_to(SeatId::SECOND);
    assert!(game.is_match_point(SeatId::SECOND) && !game.is_match_point(SeatId::FIRST));
    assert!(game.point_to(SeatId::SECOND).contains(&Event::MatchWon { by: SeatId::SECOND }));
    assert_eq!(game.hold(IDLE, 10.0), []);
    assert_eq!((game.outcome(), game.score), (Some(Outcome::Won(SeatId::SECOND)), [9, 11]));
}

#[test]
fn a_match_is_won_by_two() {
    let mut game = game();
    game.score = [10, 10];
    for seat in [SeatId::FIRST, SeatId::SECOND, SeatId::SECOND, SeatId::FIRST, SeatId::FIRST] {
        game.point_to(seat);
        assert_eq!(game.outcome(), None);
    }
    game.point_to(SeatId::FIRST);
    assert_eq!((game.outcome(), game.score), (Some(Outcome::Won(SeatId::FIRST)), [14, 12]));
}

#[test]
fn the_angle_follows_where_the_ball_meets_the_paddle() {
    for seat in SeatId::BOTH {
        for offset in [-0.95, -0.5, 0.0, 0.25, 0.95] {
            let mut game = game();
            assert_eq!(returns(&game.throw_at(seat, offset)), 1);
            let (lane, heading) = (court::lane(seat), game.ball.body.velocity.direction_or(UP));
            let angle = heading.y.atan2(heading.dot(lane.facing)).to_degrees();
            assert!((angle - offset * lane.widest_return.0).abs() < 0.1, "{offset}: {angle}");
        }
    }
}

#[test]
fn a_rally_speeds_up_to_a_cap_and_a_point_resets_it() {
    let mut game = game();
    let speed_after_return = |game: &mut Pong| {
        game.throw_at(SeatId::FIRST, 0.0);
        game.ball.body.velocity.length()
    };
    let speeds = [(); 30].map(|()| speed_after_return(&mut game));
    assert!(speeds.is_sorted() && speeds[0] > SERVE_SPEED && speeds[1] > speeds[0]);
    assert_eq!(speeds[29], TOP_SPEED);
    game.point_to(SeatId::FIRST);
    assert_eq!(speed_after_return(&mut game), speeds[0]);
    assert_eq!((game.rally, game.longest_rally), (1, 30));
}

#[test]
fn the_walls_mirror_the_ball() {
    for (y, vy) in [(30.0, -400.0), (FIELD.y - 30.0, 400.0)] {
        let mut game = game();
        game.throw(vec2(CENTRE.x, y), vec2(300.0, vy));
        assert!(matches!(game.hold(IDLE, 0.2)[..], [Event::Contact { .. }, Event::WallHit { .. }]));
        assert_eq!(game.ball.body.velocity, vec2(300.0, -vy));
    }
}

#[test]
fn each_paddle_obeys_its_own_player_and_stops_at_the_walls() {
    let mut game = game();
    game.hold([pushing(-127), pushing(127)], 0.2);
    let stopped = game.paddles[0].position;
    game.hold([pushing(0), pushing(127)], 1.0);
    assert!(stopped < CENTRE.y && game.paddles[0].position == stopped);
    assert_eq!(game.paddles[1].bounds().bottom(), FIELD.y);
}

#[test]
fn the_fastest_ball_never_passes_through_a_paddle() {
    for angle in [-60.0, -20.0, 0.0, 45.0] {
        for place in -48..=48 {
            let mut game = game();
            let impact = game.paddles[0].centre() + vec2(16.0, place as f32);
            let velocity = LEFT.rotated(Degrees(angle)) * TOP_SPEED;
            game.throw(impact - velocity * (0.05 + place as f32 * 1e-4), velocity);
            assert_eq!(
                (returns(&game.hold(IDLE, 0.3)), game.score),
                (1, [0, 0]),
                "{angle} {place}"
            );
        }
    }
}

#[test]
fn a_paddles_end_driven_into_the_ball_returns_it_once_even_against_a_wall() {
    for y in [400.0, FIELD.y - 20.0, FIELD.y - ball::RADIUS] {
        for depth in -4..=8 {
            let mut game = game();
            let paddle = &mut game.paddles[0];
            paddle.place(y - paddle.reach() - 0.5, paddle.length);
            let from = vec2(paddle.bounds().right() - depth as f32, y);
            game.throw(from, LEFT * SERVE_SPEED);
            let events = game.hold([pushing(127), pushing(0)], 0.5);
            assert_eq!((returns(&events), game.score), (1, [0, 0]), "{y} {depth}");
        }
    }
}

#[test]
fn a_ball_almost_parallel_to_the_paddles_reaches_one_within_a_few_seconds() {
    for tilt in [-2.0, 0.0, 0.1] {
        let mut game = game();
        game.throw(CENTRE, UP.rotated(Degrees(tilt)) * SERVE_SPEED);
        game.hold(IDLE, 4.0);
        assert!(game.longest_rally > 0 || game.score != [0, 0], "{tilt}");
    }
}

#[test]
fn a_loop_between_two_bumpers_breaks_by_itself() {
    let mut game = game();
    game.bumpers = [-200.0, 200.0].map(|x| Circle::new(CENTRE + RIGHT * x, 30.0)).into();
    game.throw(CENTRE, RIGHT * SERVE_SPEED);
    game.hold(IDLE, 10.0);
    assert!(game.longest_rally > 0 || game.score != [0, 0]);
}

#[test]
fn bumpers_are_the_same_for_both_sides_and_leave_the_serve_and_the_paddles_free() {
    for seed in 0..20 {
        let game = Pong::new(Layout::Bumpers, Presence::Away, Seed(seed));
        assert!(!game.bumpers.is_empty());
        for &Circle { centre, radius } in &game.bumpers {
            assert!(
                game.bumpers.contains(&Circle::new(vec2(FIELD.x - centre.x, centre.y), radius))
            );
            assert!((centre.x - CENTRE.x).abs() + radius < FIELD.x / 4.0);
            assert!((centre.y - CENTRE.y).abs() > radius + ball::RADIUS);
        }
    }
}

/// With a bird that the left has just bowled down the middle. The ball is then put out of play.
fn with_a_bowled_bird() -> Pong {
    let mut game = game();
    let body = Body { centre: CENTRE + vec2(-200.0, 0.0), velocity: RIGHT, radius: 14.0 };
    game.birds.presence = Presence::Invited;
    game.birds.flock.add(Bird { id: BirdId(0), species: Species::Duck, body });
    game.throw(body.centre + vec2(-22.0, 2.0), RIGHT * SERVE_SPEED);
    game.ball.owner = SeatId::FIRST;
    assert!(game.step(&IDLE).iter().any(|event| matches!(event, Event::BirdHit { .. })));
    assert!(game.ball.body.velocity.x > 0.99 * SERVE_SPEED);
    game.throw(vec2(300.0, 20.0), ZERO);
    game
}

#[test]
fn a_bird_that_is_bowled_across_weighs_that_paddle_down_for_a_while() {
    let mut game = with_a_bowled_bird();
    game.hold(IDLE, 1.5);
    let travel = |game: &Pong| {
        let mut game = game.clone();
        game.hold([pushing(127); 2], 0.3);
        game.paddles.each_ref().map(|paddle| paddle.position - CENTRE.y)
    };
    assert!(travel(&game)[1] < 0.9 * travel(&game)[0]);
    assert!(game.paddles[1].length < game.paddles[0].length);
    game.hold(IDLE, perching::PERCHING_TIME.seconds() + 1.0);
    assert_eq!((travel(&game)[1], game.birds.all().count()), (travel(&game)[0], 1));
}

#[test]
fn a_paddle_on_the_move_bats_a_bird_away_but_not_one_that_pushes_at_a_wall() {
    for (from, is_batted) in [(0.0, true), (FIELD.y, false)] {
        let mut game = with_a_bowled_bird();
        game.hold(IDLE, 0.4);
        game.paddles[1].place(from, court::PADDLE_LENGTH);
        let events = game.hold([pushing(0), pushing(127)], 1.0);
        assert_eq!(events.iter().any(|event| matches!(event, Event::BirdBatted(_))), is_batted);
        assert_eq!(game.paddles[1].agility == 1.0, is_batted);
    }
}

#[test]
fn sending_the_birds_away_is_no_escape_from_those_that_are_coming() {
    let mut game = with_a_bowled_bird();
    game.hold([pushing(0), Input { birds: true, ..pushing(0) }], 1.5);
    assert!(game.scene().birds.is_empty() && game.paddles[1].agility < 1.0);
}

#[test]
fn each_whistle_draws_the_flock_to_its_own_end() {
    for seat in SeatId::BOTH {
        let mut game = Pong::new(Layout::Open, Presence::Invited, Seed(1));
        game.hold(SeatId::BOTH.map(|it| Input { whistle: it == seat, ..pushing(0) }), 1.7);
        let distances =
            game.birds.in_play().map(|bird| court::lane(seat).distance_to(bird.body.centre));
        assert!(distances.sum::<f32>() / (court::FLOCK.total() as f32) < 350.0);
    }
}

#[test]
fn no_serve_meets_a_bumper() {
    for seed in (0..300).map(Seed) {
        let mut game = Pong::new(Layout::Bumpers, Presence::Away, seed);
        assert!(!game.hold(IDLE, 2.9).iter().any(|event| matches!(event, Event::BumperHit { .. })));
    }
}

#[test]
fn the_next_ball_is_never_set_down_on_a_bird() {
    let mut game = game();
    game.birds.presence = Presence::Invited;
    for (id, offset) in (0..).zip([ZERO, UP * 29.0, DOWN * 29.0, LEFT * 29.0, RIGHT * 29.0]) {
        let body = Body { centre: CENTRE + offset, velocity: RIGHT, radius: 14.0 };
        game.birds.flock.add(Bird { id: BirdId(id), species: Species::Duck, body });
    }
    game.point_to(SeatId::FIRST);
    game.assert_sound();
    game.hold(IDLE, 2.0);
}

#[test]
fn either_player_toggles_the_birds() {
    let (mut game, toggle) = (game(), Input { birds: true, ..pushing(0) });
    assert!(game.step(&[toggle, pushing(0)]).contains(&Event::BirdsCalled));
    assert_eq!(game.scene().birds, []);
    game.hold(IDLE, 3.0);
    assert_eq!(game.scene().birds.len(), 12);
    let events = game.step(&[pushing(0), toggle]);
    assert_eq!(events.iter().filter(|event| matches!(event, Event::BirdLeft(_))).count(), 12);
    assert_eq!(game.scene().birds, []);
}

#[test]
fn a_format_sets_the_winning_score_and_a_head_start() {
    let format = Format { points: 5, handicap: -9 };
    let game = Pong::new(Layout::Open, Presence::Away, Seed(1)).in_format(format);
    assert_eq!(
        (game.score(), SeatId::BOTH.map(|seat| game.is_match_point(seat))),
        ([0, 4], [false, true])
    );
    assert!(!format.is_won(5, 4) && format.is_won(6, 4));
    assert!(Format { points: 1, handicap: 0 }.is_won(1, 0));
}

#[test]
fn a_long_rally_wears_both_paddles_down() {
    let mut game = Pong::new(Layout::Open, Presence::Away, Seed(1));
    for (rally, share) in [(LONG_RALLY, 1.0), (99, MOST_WORN), (0, 1.0)] {
        game.rally = rally;
        game.step(&[Input::default(); 2]);
        assert_eq!(
            game.paddles.each_ref().map(|it| it.wanted_length),
            [share * court::PADDLE_LENGTH; 2]
        );
    }
}
