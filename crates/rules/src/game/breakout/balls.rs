//! The paddles and the balls: serving, flying, and what each kind of hit means.

use std::slice;

use physics::collision::{Cell, Shape};
use physics::geometry::{Circle, Vec2, Vector, ZERO};

use super::bricks::{self, Brick};
use super::damage::{Blow, Harm};
use super::ruleset::{BallType, Stroke};
use super::seat::{Seat, Solidity};
use super::state::{Breakout, Phase};
use super::swing::SLAM_FORCE;
use super::tuning::{MAX_BALLS, RECALL_AFTER, SERVE_OFFSET, WEAK_HIT_FAILS, WIDEST_SCATTER};
use crate::game::ball::{self, Ball};
use crate::game::flight::{Hit, Obstacle, fly};
use crate::game::impact::{Impact, handle_hit};
use crate::game::paddle::{self, Lane, Paddle};
use crate::game::{Cause, Event, Input, Means, SeatId, Steer, TICK_SECONDS, Ticks};
use crate::level::{Armour, Quirk};

impl Breakout {
    /// Sets out the balls with which this seat begins a life.
    pub(super) fn serve_from(&mut self, seat: SeatId) {
        (0..self.base_rules.balls_served).for_each(|_| self.add_ball(seat));
    }

    /// Sets a new ball on this seat's paddle.
    pub(in crate::game) fn add_ball(&mut self, seat: SeatId) {
        if self.balls.len() < MAX_BALLS {
            self.balls.push(Ball::at_rest(self.next_ball, seat, ZERO));
            self.next_ball = self.next_ball.next();
            let offset = self.random.within(SERVE_OFFSET) * self.random.pick(&[-1.0, 1.0]);
            self.hold(self.balls.len() - 1, seat, offset);
        }
    }

    /// Paddles that share a lane start evenly spaced along it. They pass through one another.
    pub(super) fn spread_paddles(&mut self) {
        let lanes = Vec::from_iter(self.seats.iter().map(|seat| seat.paddle.lane));
        for (index, Seat { paddle, .. }) in self.seats.iter_mut().enumerate() {
            let sharers =
                |lanes: &[Lane]| lanes.iter().filter(|&&lane| lane == paddle.lane).count() as f32;
            paddle.place(
                paddle.lane.span * (sharers(&lanes[..index]) + 0.5) / sharers(&lanes),
                paddle.length,
            );
        }
    }

    pub(super) fn move_paddles(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        for (id, input) in self.seat_ids().zip(inputs) {
            let others =
                self.seats.iter().filter_map(Seat::solid_paddle).filter(|it| it.seat != id);
            let floors = self.seats.iter().filter_map(|seat| seat.floor_under(&self.balls));
            let solids = Vec::from_iter(floors.chain(others.map(Paddle::obstacle)));
            let seat = &mut self.seats[id.0];
            // It is the wall that is hurried, if there is one.
            seat.is_hurrying = input.hurry && self.wall.is_none();
            let steer = if seat.rules.is_frozen { Steer::default() } else { input.steer };
            let walls = self.walls.obstacles().chain(solids.iter().copied());
            let is_faded = seat.solidity == Solidity::Faded;
            let balls = if is_faded { &mut [] } else { &mut self.balls[..] };
            let start = seat.paddle.position;
            seat.swing.step(input.fire && seat.rules.stroke == Stroke::Slam);
            let unstretched = seat.paddle.wanted_length;
            seat.paddle.wanted_length *= seat.rules.paddle_stretch;
            let hits = seat.paddle.drive(steer, balls, walls);
            seat.paddle.wanted_length = unstretched;
            for (index, hit) in hits {
                self.apply_hit(index, &hit, events);
            }
            let is_spent = self.returns_left() == Some(0);
            let seat = &mut self.seats[id.0];
            if is_spent {
                seat.solidity = Solidity::Faded;
            } else {
                seat.update_solidity(start, &self.balls);
            }
        }
    }

    /// Held balls ride on their paddle. They leave on `fire`, or when nothing holds them any more.
    pub(super) fn carry_held_balls(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        let is_serving = self.phase == Phase::Serving;
        for index in 0..self.balls.len() {
            let Ball { owner, held_at: Some(offset), mut patience, .. } = self.balls[index] else {
                continue;
            };
            let Seat { paddle, rules, .. } = self.seat(owner);
            let offset = if rules.stroke == Stroke::Cradle && !is_serving && patience == Ticks::ZERO
            {
                paddle.offset_of(self.balls[index].body.centre).clamp(-1.0, 1.0)
            } else {
                offset
            };
            self.hold(index, owner, offset);
            let is_waiting = is_serving || !patience.count_down();
            self.balls[index].patience = patience;
            if inputs[owner.0].fire || !(is_waiting || self.seat(owner).rules.is_sticky) {
                self.launch(index, owner, offset);
                self.phase = Phase::Playing;
                events.push(Event::Served { at: self.balls[index].body.centre });
            }
        }
    }

    pub(super) fn move_balls(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.balls.len() {
            if self.balls[index].held_at.is_none() {
                self.move_ball(index, events);
            }
        }
        let is_lost = |ball: &mut Ball| {
            self.seats.iter().any(|seat| seat.paddle.lane.is_past_goal(ball.body.centre))
        };
        let lost = self.balls.extract_if(.., is_lost);
        events.extend(lost.map(|ball| Event::BallLost { at: ball.body.centre }));
    }

    /// Brings this seat's balls to its present speed, when Slow, Fast or a hurry starts or ends.
    pub(super) fn reset_ball_speeds(&mut self, seat: SeatId) {
        let speed = self.ball_speed(seat);
        for ball in self.balls.iter_mut().filter(|ball| ball.owner == seat) {
            ball.body.velocity = ball.body.velocity.direction_or(ZERO) * speed;
        }
    }

    pub(super) fn hold(&mut self, index: usize, seat: SeatId, offset: f32) {
        let paddle = &self.seat(seat).paddle;
        let position = paddle.position + offset * paddle.reach();
        let position = position.clamp(ball::RADIUS, paddle.lane.span - ball::RADIUS);
        let centre = paddle.lane.point(position, paddle::THICKNESS / 2.0 + ball::RADIUS);
        let resting = Ball::at_rest(self.balls[index].id, seat, centre);
        self.balls[index] = Ball { held_at: Some(offset), ..resting };
    }

    fn launch(&mut self, index: usize, seat: SeatId, offset: f32) {
        let speed = self.ball_speed(seat);
        self.seats[seat.0].paddle.return_ball(&mut self.balls[index], offset, speed);
    }

    /// All that would stop `ball`, if it were at `place`.
    pub(super) fn solids_near<'a>(
        &'a self,
        ball: &'a Ball,
        place: Circle,
    ) -> impl Iterator<Item = (Obstacle, Shape)> + use<'a> {
        let is_energy = self.seat(ball.owner).rules.ball == BallType::Energy;
        let stops = move |brick: &Brick| !is_energy || brick.kind.spec().armour == Armour::Wall;
        (self.bricks.near(place).filter(move |(_, brick)| stops(brick)).map(bricks::obstacle))
            .chain(self.seats.iter().filter_map(Seat::solid_paddle).map(Paddle::obstacle))
            .chain(self.walls.obstacles())
            .chain(self.seats.iter().filter_map(|it| it.floor_under(slice::from_ref(ball))))
            .chain(self.rounds())
    }

    fn move_ball(&mut self, index: usize, events: &mut Vec<Event>) {
        self.balls[index].idle.count_up();
        self.lure_ball(index);
        let (start, mut body) = (self.balls[index], self.balls[index].body);
        let is_energy = self.seat(start.owner).rules.ball == BallType::Energy;
        let hits = fly(&mut body, |place| self.solids_near(&start, place));
        self.balls[index].body = body;
        hits.iter().for_each(|hit| self.apply_hit(index, hit, events));
        if is_energy {
            self.cut_through_bricks(index, events);
        }
        if self.balls[index].idle > RECALL_AFTER {
            events.push(Event::BallRecalled { from: self.balls[index].body.centre });
            let offset = self.random.spread(SERVE_OFFSET.end);
            self.hold(index, start.owner, offset);
        }
    }

    fn lure_ball(&mut self, index: usize) {
        let ball = &mut self.balls[index];
        let Seat { paddle, rules, .. } = &self.seats[ball.owner.0];
        if rules.ball_lure > 0.0 && ball.body.velocity.dot(paddle.lane.facing) < 0.0 {
            let way = (paddle.centre() - ball.body.centre).direction_or(ZERO);
            ball.deflect(way * (rules.ball_lure * TICK_SECONDS), paddle.lane.facing);
        }
    }

    fn cut_through_bricks(&mut self, index: usize, events: &mut Vec<Event>) {
        let Ball { body, owner, .. } = self.balls[index];
        let cut: Vec<Cell> = (self.bricks.near(body.circle()))
            .filter(|(_, brick)| brick.kind.spec().armour != Armour::Wall)
            .filter_map(|(cell, brick)| {
                Shape::Rect(brick.area()).contact(body.circle()).map(|_| cell)
            })
            .collect();
        for cell in cut {
            self.strike(cell, Blow::Energy, Cause::Player(owner), events);
            self.balls[index].idle = Ticks::ZERO;
        }
    }

    pub(super) fn apply_hit(&mut self, index: usize, hit: &Hit, events: &mut Vec<Event>) {
        let (ball, normal) = (self.balls[index], hit.contact.manifold.normal);
        match handle_hit(hit, &ball, |seat| &self.seats[seat.0].paddle, events) {
            Some(Impact::Return { seat, offset }) => {
                let Seat { paddle, rules, swing, .. } = &mut self.seats[seat.0];
                swing.end_force();
                if swing.is_live() {
                    swing.add_force(SLAM_FORCE);
                    events.push(Event::Slam { at: hit.point() });
                }
                paddle.whistle.refill(rules.birds.breath_per_return);
                self.pace = (self.pace + rules.gain_per_return).min(*rules.ball_speeds.end());
                // Only the face holds a ball. One on an end would have to jump there.
                if rules.is_sticky && normal == paddle.lane.facing {
                    self.hold(index, seat, offset);
                } else {
                    self.launch(index, seat, offset);
                }
                self.count_return();
                self.judge_pass(ball.owner, seat);
            }
            Some(Impact::Brick(cell)) => {
                let quirk = self.bricks.get(cell).map_or(Quirk::None, |it| it.kind.spec().quirk);
                let blow = self.blow_of(&ball);
                if self.dent(cell, blow, Cause::Player(ball.owner), events) == Harm::Done {
                    self.balls[index].idle = Ticks::ZERO;
                }
                self.adjust_bounce(index, normal, quirk);
            }
            Some(Impact::WeakPoint) => {
                if self.blow_of(&ball) != Blow::Feeble {
                    self.hurt_boss(ball.owner, Means::Ball, hit.point(), events);
                }
                self.balls[index].idle = Ticks::ZERO;
                self.adjust_bounce(index, normal, Quirk::None);
            }
            Some(Impact::Bounce) => self.adjust_bounce(index, normal, Quirk::None),
            None => {}
        }
    }

    /// After a bounce off a surface with this `normal` and `quirk`.
    fn adjust_bounce(&mut self, index: usize, normal: Vec2, quirk: Quirk) {
        let ball = &mut self.balls[index];
        let Seat { rules, paddle, .. } = &self.seats[ball.owner.0];
        if ball.held_at.is_none() {
            if rules.is_chaotic || quirk == Quirk::Scatters {
                ball.redirect(normal.rotated(self.random.angle(WIDEST_SCATTER)));
            }
            ball.keep_lively(normal, paddle.lane.facing, &mut self.random);
        }
    }

    fn blow_of(&mut self, ball: &Ball) -> Blow {
        match self.seats[ball.owner.0].rules.ball {
            BallType::Explosive => Blow::Explosive,
            BallType::Weak if self.random.chance(WEAK_HIT_FAILS) => Blow::Feeble,
            BallType::Plain | BallType::Weak | BallType::Energy => Blow::Ordinary(Means::Ball),
        }
    }
}
