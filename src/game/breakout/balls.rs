//! The paddle and the balls: serving, flying, and what each kind of hit means.

use super::bricks::{self, Brick};
use super::damage::{Blow, Harm};
use super::state::{Breakout, Phase, Substance};
use super::tuning::{
    GAIN_PER_RETURN, GHOST_AFTER, MAX_BALLS, PADDLE_TOP, RECALL_AFTER, SERVE_OFFSET,
    WEAK_HIT_FAILS, WIDEST_SCATTER,
};
use crate::collision::Cell;
use crate::game::ball::{self, Ball};
use crate::game::flight::{self, Hit, Obstacle, fly};
use crate::game::{Event, Steer, Ticks};
use crate::geometry::{UP, Vector, ZERO, vec2};
use crate::level::layout::FIELD;
use crate::level::{Armour, DropKind, Quirk};

const PADDLE: Obstacle = Obstacle::Paddle(0);

impl Breakout {
    /// Sets a new ball on the paddle.
    pub(super) fn add_ball(&mut self) {
        if self.balls.len() < MAX_BALLS {
            self.balls.push(Ball::at_rest(self.next_ball, ZERO));
            self.next_ball = self.next_ball.next();
            let offset = self.random.within(SERVE_OFFSET) * self.random.pick(&[-1.0, 1.0]);
            self.hold(self.balls.len() - 1, offset);
        }
    }

    pub(super) fn move_paddle(&mut self, steer: Steer, events: &mut Vec<Event>) {
        let steer = if self.effects.has(DropKind::Frozen) { Steer::default() } else { steer };
        let walls = self.enclosure.round(&self.balls, &self.effects);
        let balls = if self.substance == Substance::Faded { &mut [] } else { &mut self.balls[..] };
        for (index, hit) in self.paddle.drive(steer, PADDLE, balls, walls) {
            self.answer(index, &hit, events);
        }
        self.substance = self.next_substance();
    }

    /// Held balls ride on the paddle. They leave on `fire`, or when nothing holds them any more.
    pub(super) fn carry_held_balls(&mut self, fire: bool, events: &mut Vec<Event>) {
        let is_gripping = self.phase == Phase::Serving || self.effects.has(DropKind::Sticky);
        for index in 0..self.balls.len() {
            let Some(offset) = self.balls[index].held_at else { continue };
            self.hold(index, offset);
            if fire || !is_gripping {
                self.launch(index, offset);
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
        let lost = self.balls.extract_if(.., |ball| ball.body.centre.y > FIELD.y);
        events.extend(lost.map(|ball| Event::BallLost { at: ball.body.centre }));
    }

    /// Brings every flying ball to the present speed, when Slow or Fast starts or ends.
    pub(super) fn reset_ball_speeds(&mut self) {
        let speed = self.ball_speed();
        for ball in &mut self.balls {
            ball.body.velocity = ball.body.velocity.direction_or(ZERO) * speed;
        }
    }

    fn next_substance(&self) -> Substance {
        let is_resting = self.effects.has(DropKind::Ghost) && self.paddle.velocity == 0.0;
        let is_inside = |ball: &Ball| {
            ball.held_at.is_none() && self.paddle.shape().contact(ball.body.circle()).is_some()
        };
        match self.substance {
            // It cannot harden round a ball that is falling through it.
            Substance::Faded if is_resting || self.balls.iter().any(is_inside) => Substance::Faded,
            Substance::Solid { still_for } if is_resting && still_for >= GHOST_AFTER => {
                Substance::Faded
            }
            Substance::Solid { still_for } if is_resting => {
                Substance::Solid { still_for: still_for + Ticks(1) }
            }
            _ => Substance::Solid { still_for: Ticks::ZERO },
        }
    }

    fn hold(&mut self, index: usize, offset: f32) {
        let x = self.paddle.position + offset * self.paddle.reach();
        let x = x.clamp(ball::RADIUS, FIELD.x - ball::RADIUS);
        let resting = Ball::at_rest(self.balls[index].id, vec2(x, PADDLE_TOP - ball::RADIUS));
        self.balls[index] = Ball { held_at: Some(offset), ..resting };
    }

    fn launch(&mut self, index: usize, offset: f32) {
        let speed = self.ball_speed();
        self.balls[index].launch(self.paddle.lane.return_direction(offset), speed);
    }

    fn move_ball(&mut self, index: usize, events: &mut Vec<Event>) {
        self.balls[index].idle.count_up();
        let is_energy = self.effects.has(DropKind::EnergyBall);
        let stops = |brick: &Brick| !is_energy || brick.kind.spec().armour == Armour::Wall;
        let walls = self.enclosure.round(&self.balls[index..=index], &self.effects);
        let paddle = (self.substance != Substance::Faded).then(|| (PADDLE, self.paddle.shape()));
        let near = |ball| {
            (self.bricks.near(ball).filter(|(_, brick)| stops(brick)).map(bricks::obstacle))
                .chain(paddle)
                .chain(walls.obstacles())
                .chain(flight::bumpers(&self.bumpers))
                .chain(self.birds.obstacles())
        };
        for hit in fly(&mut self.balls[index].body, near) {
            self.answer(index, &hit, events);
        }
        if is_energy {
            self.cut_through_bricks(index, events);
        }
        if self.balls[index].idle > RECALL_AFTER {
            events.push(Event::BallRecalled { from: self.balls[index].body.centre });
            let offset = self.random.spread(SERVE_OFFSET.end);
            self.hold(index, offset);
        }
    }

    fn cut_through_bricks(&mut self, index: usize, events: &mut Vec<Event>) {
        let ball = self.balls[index].body.circle();
        let cut: Vec<Cell> = (self.bricks.near(ball))
            .filter(|(_, brick)| brick.kind.spec().armour != Armour::Wall)
            .filter_map(|(cell, brick)| brick.block.shape().contact(ball).map(|_| cell))
            .collect();
        for cell in cut {
            self.strike(cell, Blow::Energy, events);
            self.balls[index].idle = Ticks::ZERO;
        }
    }

    /// What a hit means in this game, once the resolver has done the physics.
    fn answer(&mut self, index: usize, hit: &Hit, events: &mut Vec<Event>) {
        events.push(hit.contact_event());
        let (at, normal) = (hit.point(), hit.contact.manifold.normal);
        let mut scatters = self.effects.has(DropKind::Chaos);
        match hit.contact.what {
            Obstacle::Paddle(_) => return self.return_ball(index, hit, events),
            _ if !hit.bounced() => return,
            Obstacle::Brick(cell) => {
                let quirk = self.bricks.get(cell).map(|brick| brick.kind.spec().quirk);
                scatters |= quirk == Some(Quirk::Scatters);
                let blow = self.blow_of_ball();
                if self.strike(cell, blow, events) == Harm::Done {
                    self.balls[index].idle = Ticks::ZERO;
                }
            }
            Obstacle::Bumper(bumper) => events.push(Event::BumperHit { at, bumper }),
            Obstacle::Bird(id) => self.birds.strike(id, hit, events),
            Obstacle::Wall | Obstacle::Ball => events.push(Event::WallHit { at }),
        }
        let ball = &mut self.balls[index];
        if ball.held_at.is_none() {
            if scatters {
                ball.redirect(normal.rotated(self.random.angle(WIDEST_SCATTER)));
            }
            ball.keep_lively(normal, UP, &mut self.random);
        }
    }

    fn blow_of_ball(&mut self) -> Blow {
        if self.effects.has(DropKind::ExplosiveBall) {
            Blow::Explosive
        } else if self.effects.has(DropKind::WeakBall) && self.random.chance(WEAK_HIT_FAILS) {
            Blow::Feeble
        } else {
            Blow::Ordinary
        }
    }

    fn return_ball(&mut self, index: usize, hit: &Hit, events: &mut Vec<Event>) {
        if !self.paddle.returns(hit, &self.balls[index]) {
            return;
        }
        events.push(Event::PaddleHit { at: hit.point() });
        self.pace = (self.pace + GAIN_PER_RETURN).min(*self.tuning().ball_speeds.end());
        let offset = self.paddle.offset_of(hit.ball.centre);
        if self.effects.has(DropKind::Sticky) {
            self.hold(index, offset);
        } else {
            self.launch(index, offset);
        }
    }
}
