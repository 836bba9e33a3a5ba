//! The rules of Breakout, and the few moves that their tests are made of.
//!
//! Most tests leave the first ball waiting on the paddle, so that no life is lost while they
//! throw a second one about.

mod birds;
mod boss;
mod bricks;
mod drills;
mod drops;
mod effects;
mod endings;
mod finish;
mod goals;
mod movers;
mod perks;
mod play;
mod seats;
mod volleys;
mod wall;
mod woodpecker;

use physics::collision::Cell;
use physics::geometry::{Bounds, DOWN, UP, Vec2, Vector, vec2};

use super::*;
use crate::game::ball::{self, Ball};
use crate::game::paddle::Paddle;
use crate::game::{Means, Steer};
use crate::level::{BrickKind, DropKind};

const IDLE: Input = Input {
    steer: Steer::Push(0),
    fire: false,
    whistle: false,
    hurry: false,
    birds: false,
    pick: None,
};
const FIRE: Input = Input { fire: true, ..IDLE };
const PUSH_RIGHT: Input = Input { steer: Steer::Push(Steer::FULL_PUSH), ..IDLE };
const SPEED: f32 = 400.0;
/// One brick in the far corner, which keeps a level from ending.
const BARE: &[&str] = &["r............."];
/// The same, where no ball can end the level either.
const ENDLESS: &[&str] = &["rX............", "XX............"];

fn cell(row: usize, column: usize) -> Cell {
    Cell { row, column }
}

fn game(rows: &[&str]) -> Breakout {
    game_at(Difficulty::Normal, rows)
}

fn game_at(difficulty: Difficulty, rows: &[&str]) -> Breakout {
    let setup = Setup { difficulty, help: Help::Nobody, ..Setup::default() };
    Breakout::new(&Level::sketch(rows), setup, Presence::Away, Seed(1))
}

/// A brick of this symbol at `TARGET`, in an otherwise bare level.
fn game_with(symbol: char) -> Breakout {
    game(&[BARE[0], "..............", &format!("......{symbol}.......")])
}

const TARGET: Cell = Cell { row: 2, column: 6 };

fn count(events: &[Event], is_wanted: impl Fn(&Event) -> bool) -> usize {
    events.iter().filter(|event| is_wanted(event)).count()
}

fn destroyed(events: &[Event]) -> usize {
    count(events, |event| matches!(event, Event::BrickDestroyed { .. }))
}

fn returns(events: &[Event]) -> usize {
    count(events, |event| matches!(event, Event::PaddleHit { .. }))
}

fn losses(events: &[Event]) -> usize {
    count(events, |event| matches!(event, Event::BallLost { .. }))
}

#[track_caller]
fn assert_near(found: f32, wanted: f32, tolerance: f32) {
    assert!((found - wanted).abs() <= tolerance, "{found} is not within {tolerance} of {wanted}");
}

impl Breakout {
    fn play(&mut self, input: Input) -> Vec<Event> {
        self.step(&[input])
    }

    fn hold_input(&mut self, input: Input, seconds: f32) -> Vec<Event> {
        (0..Ticks::from_seconds(seconds).0).flat_map(|_| self.play(input)).collect()
    }

    fn wait(&mut self, seconds: f32) -> Vec<Event> {
        self.hold_input(IDLE, seconds)
    }

    /// The events up to the end of the first tick that has a wanted one.
    #[track_caller]
    fn wait_for(&mut self, is_wanted: impl Fn(&Event) -> bool) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..30 * Ticks::PER_SECOND {
            let from = events.len();
            events.extend(self.play(IDLE));
            if events[from..].iter().any(&is_wanted) {
                return events;
            }
        }
        panic!("it never happened");
    }

    /// Adds a ball in flight, as the last.
    fn throw(&mut self, from: Vec2, velocity: Vec2) {
        let mut ball = Ball::at_rest(self.next_ball, SeatId::FIRST, from);
        (ball.body.velocity, ball.idle) = (velocity, Ticks(1));
        self.next_ball = self.next_ball.next();
        self.balls.push(ball);
    }

    fn thrown(&self) -> Ball {
        *self.balls.last().unwrap()
    }

    /// Lets a ball fall on the paddle's level, this many units right of its centre.
    fn drop_ball(&mut self, offset: f32) {
        self.throw(
            vec2(self.seats[0].paddle.position + offset, tuning::PADDLE_TOP - 30.0),
            DOWN * SPEED,
        );
    }

    /// Throws a ball at the underside of `cell`, and stops as it hits.
    fn throw_at(&mut self, cell: Cell) -> Vec<Event> {
        let area = self.bricks.tiling.bounds_of(cell);
        self.throw(vec2(area.centre().x, area.bottom() + ball::RADIUS + 1.0), UP * SPEED);
        self.wait_for(|event| matches!(event, Event::BrickHit { .. }))
    }

    /// One hit on `cell`, by a ball that is then taken away.
    fn hit(&mut self, cell: Cell) -> Vec<Event> {
        let events = self.throw_at(cell);
        self.balls.pop();
        events
    }

    fn catch_a(&mut self, kind: DropKind) -> Vec<Event> {
        self.drops.push(FallingDrop::new(kind, self.seats[0].paddle.centre(), SeatId::FIRST));
        self.play(IDLE)
    }

    /// Serves, and lets every ball fall past the paddle.
    fn lose_every_ball(&mut self) -> Vec<Event> {
        self.play(FIRE);
        for ball in &mut self.balls {
            ball.body.centre = vec2(20.0, crate::level::layout::FIELD.y);
            ball.launch(DOWN, SPEED);
        }
        self.play(IDLE)
    }

    fn kind_at(&self, cell: Cell) -> Option<BrickKind> {
        self.bricks.get(cell).map(|brick| brick.kind)
    }

    /// The top rows, as a level file would draw them.
    fn drawing(&self, rows: usize) -> Vec<String> {
        let symbol = |cell| self.kind_at(cell).map_or('.', |kind| kind.spec().symbol);
        let columns = self.bricks.tiling.columns;
        (0..rows)
            .map(|row| (0..columns).map(|column| symbol(cell(row, column))).collect())
            .collect()
    }
}
