//! The Breakout bot. It has a keyboard player's paddle, looks again only every tenth of a
//! second, cannot see invisible bricks, and keeps within the limits of its `Ability`.

use std::collections::VecDeque;

use physics::random::{Random, Seed};

use super::ability::{Ability, Aim, Limits, Teamwork, Whistling};
use super::flockwork::{self, Cue};
use super::pong::Skill;
use super::reckoning::{Landing, landing, steer_to};
use super::sight::path_from;
use super::tactics::{partner, within_own_half, worth};
use crate::game::ball::{self, Ball, BallId};
use crate::game::breakout::tuning::DROP_SIZE;
use crate::game::breakout::{Breakout, FallingDrop, Phase, Seat, Stroke};
use crate::game::paddle::{self, Paddle};
use crate::game::run::Run;
use crate::game::turns::Turns;
use crate::game::versus::Versus;
use crate::game::{Input, Player, SeatId, Steer, TICK_SECONDS, Ticks};
use crate::level::Nature;

const GLANCE_PERIOD: Ticks = Ticks::from_seconds(0.1);
const SERVE_DELAY: Ticks = Ticks::from_seconds(0.6);
/// It picks its shot when the ball is this many seconds away.
const AIMING_SECONDS: f32 = 0.7;
/// A ball is distant, and misjudged the most, when it is this many seconds away.
const DISTANT_SECONDS: f32 = 1.2;
/// It picks again if the ball will land this many units from where it thought.
const REAIM_DISTANCE: f32 = 6.0;
/// It gives up on a ball that it would miss by more than this many seconds.
const HOPELESS_SECONDS: f32 = 0.25;
/// A drop can still be caught this long after it has reached the paddle.
const CATCHING_SECONDS: f32 = 0.1;
/// It means to swing this many seconds before the ball comes, and is out by about the second.
const SWING_LEAD: f32 = 0.1;
const SWING_ERROR: f32 = 0.08;
/// It lets go of fire this long before, so as to press it afresh.
const BACKSWING: f32 = 0.35;
/// It minds where the flock will go, rather than the ball, until that is this many seconds away.
const LEISURE: f32 = 1.0;
/// Added at random to the worth of each shot, at most.
const WHIM: f32 = 120.0;

#[derive(Clone, Debug)]
pub struct BreakoutBot {
    seat: SeatId,
    limits: &'static Limits,
    whistling: Whistling,
    aim: Aim,
    teamwork: Teamwork,
    /// In how many seconds it expects the ball, if it sees one coming.
    ball_due: Option<f32>,
    /// What it has seen and not yet reacted to, oldest first.
    glances: VecDeque<Glance>,
    /// Where it wants the paddle.
    goal: Option<f32>,
    shot: Option<Shot>,
    /// How it misreads this approach of the ball, in typical misjudgements.
    misreading: Option<f32>,
    waited: Ticks,
    random: Random,
}

/// The moving things at one moment.
#[derive(Clone, Debug)]
struct Glance {
    age: Ticks,
    balls: Vec<Ball>,
    drops: Vec<FallingDrop>,
}

#[derive(Clone, Copy, Debug)]
struct Shot {
    ball: BallId,
    landing: f32,
    /// Where on the paddle to take the ball, from -1 to 1.
    offset: f32,
}

impl Player<Run> for BreakoutBot {
    fn play(&mut self, run: &Run) -> Input {
        self.play_board(run.board())
    }
}

impl Player<Versus> for BreakoutBot {
    fn play(&mut self, game: &Versus) -> Input {
        self.play_board(game.board())
    }
}

impl Player<Turns> for BreakoutBot {
    fn play(&mut self, game: &Turns) -> Input {
        if game.is_handing_over() {
            self.glances.clear();
            return Input::default();
        }
        self.play_board(game.run().board())
    }
}

impl BreakoutBot {
    pub(super) fn play_board(&mut self, game: &Breakout) -> Input {
        self.waited =
            if game.phase == Phase::Serving { self.waited + Ticks(1) } else { Ticks::ZERO };
        self.ball_due = self.ball_due.map(|seconds| seconds - TICK_SECONDS);
        if let Some(glance) = self.look(game) {
            self.goal = self.choose_goal(game, &glance);
        }
        let Seat { paddle, rules, .. } = game.seat(self.seat);
        let mut steer = self.goal.map_or(Steer::default(), |goal| steer_to(paddle, goal));
        if steer == Steer::default() && rules.is_ghost {
            // A ghost paddle must keep moving.
            steer = Steer::push(self.random.pick(&[-0.1, 0.1]));
        }
        let is_lined_up =
            self.goal.is_none_or(|goal| (goal - paddle.position).abs() < REAIM_DISTANCE);
        let cue = Cue { ball_due: self.ball_due, is_lined_up };
        let whistle = self.whistling.is_held(flockwork::whistles(game, self.seat, cue, self.aim));
        Input { steer, fire: self.fires(game), whistle, ..Input::default() }
    }

    fn fires(&self, game: &Breakout) -> bool {
        let swing = SWING_LEAD + SWING_ERROR * self.misreading.unwrap_or(0.0);
        match game.seat(self.seat).rules.stroke {
            _ if game.phase == Phase::Serving => self.waited > SERVE_DELAY,
            // It is the whistle that lets a cradled ball go, and the flock is worth waiting for.
            Stroke::Cradle => false,
            _ if game.boss.as_ref().is_some_and(|boss| boss.is_open())
                && self.cradled(game).is_some() =>
            {
                flockwork::is_gathered(game, self.seat) || self.aim == Aim::Random
            }
            Stroke::Slam => self.ball_due.is_none_or(|due| !(swing..BACKSWING).contains(&due)),
            Stroke::Plain => true,
        }
    }

    /// A ball that rests on its paddle in the middle of play.
    fn cradled<'a>(&self, game: &'a Breakout) -> Option<&'a Ball> {
        let is_own = |ball: &&Ball| ball.owner == self.seat && ball.held_at.is_some();
        game.balls.iter().find(is_own).filter(|_| game.phase == Phase::Playing)
    }

    /// Where to slide to, under a ball that it holds.
    fn line_up(&mut self, game: &Breakout, ball: &Ball) -> f32 {
        let paddle = &game.seat(self.seat).paddle;
        let landing = paddle.lane.position_of(ball.body.centre);
        let still_good = |shot: &Shot| shot.ball == ball.id && (shot.landing - landing).abs() < 1.0;
        let offset = self
            .shot
            .filter(still_good)
            .map_or_else(|| self.best_offset(game, landing), |shot| shot.offset);
        self.shot = Some(Shot { ball: ball.id, landing, offset });
        landing - offset * paddle.reach()
    }

    /// For the first seat. A bot made from the game's own `seed` still thinks apart from it.
    pub fn new(ability: Ability, seed: Seed) -> Self {
        Self {
            seat: SeatId::FIRST,
            limits: ability.limits(),
            whistling: Whistling::default(),
            aim: Aim::default(),
            teamwork: Teamwork::default(),
            ball_due: None,
            glances: VecDeque::new(),
            goal: None,
            shot: None,
            misreading: None,
            waited: Ticks::ZERO,
            random: Random::new(Random::new(seed).seed()),
        }
    }

    /// For any seat. Bots made from one `seed` still think apart from each other.
    pub fn seated(seat: SeatId, ability: Ability, seed: Seed) -> Self {
        Self {
            seat,
            ..Self::new(ability, if seat == SeatId::FIRST { seed } else { seed.branch(seat.0) })
        }
    }

    pub fn for_versus(end: SeatId, skill: Skill, seed: Seed) -> Self {
        Self { limits: skill.versus_limits(), ..Self::seated(end, Ability::Ordinary, seed) }
    }

    pub fn aiming(self, aim: Aim) -> Self {
        Self { aim, ..self }
    }

    pub fn with_teamwork(self, teamwork: Teamwork) -> Self {
        Self { teamwork, ..self }
    }

    pub fn whistling(self, whistling: Whistling) -> Self {
        Self { whistling, ..self }
    }

    /// Takes a glance when one is due, and gives any that it has had time to react to.
    fn look(&mut self, game: &Breakout) -> Option<Glance> {
        self.glances.iter_mut().for_each(|glance| glance.age.count_up());
        if game.tick.is_multiple_of(GLANCE_PERIOD) {
            let (balls, drops) = (game.balls.clone(), game.drops.clone());
            self.glances.push_back(Glance { age: Ticks::ZERO, balls, drops });
        }
        self.glances.pop_front_if(|glance| glance.age >= self.limits.reaction)
    }

    fn choose_goal(&mut self, game: &Breakout, glance: &Glance) -> Option<f32> {
        let paddle = &game.seat(self.seat).paddle;
        let coming = (glance.balls.iter())
            .filter_map(|ball| Some((ball, landing(ball.body, &paddle.lane)?.after(glance.age))))
            .filter(|(_, landing)| can_reach(paddle, paddle.position, *landing, -HOPELESS_SECONDS))
            .filter(|(ball, landing)| !self.leaves_to_partner(game, ball, *landing));
        let soonest =
            |(_, a): &(&Ball, Landing), (_, b): &(&Ball, Landing)| a.seconds.total_cmp(&b.seconds);
        // Only a rival's ball can score, so it lets its own go to stop one.
        let is_rivals = |ball: &Ball| game.seat(ball.owner).paddle.lane != paddle.lane;
        let attack = coming.clone().filter(|(ball, _)| is_rivals(ball)).min_by(soonest);
        let spares_defence = |(ball, first): &(&Ball, Landing)| {
            is_rivals(ball)
                || attack.is_none_or(|(_, then)| can_reach_both(paddle, *first, then, 0.0))
        };
        let next = coming.filter(spares_defence).min_by(soonest).map(|(ball, at)| (ball.id, at));
        self.ball_due = next.map(|(_, landing)| landing.seconds);
        let is_cradle = game.seat(self.seat).rules.stroke == Stroke::Cradle;
        if let Some(ball) = self
            .cradled(game)
            .filter(|ball| is_cradle && ball.patience == Ticks::ZERO && game.balls.len() == 1)
        {
            return Some(self.line_up(game, ball));
        }
        let is_at_leisure =
            self.aim == Aim::Weighed && self.ball_due.is_none_or(|due| due > LEISURE);
        let station = is_at_leisure.then(|| flockwork::station(game, self.seat)).flatten();
        if let Some(position) = self.prize(game, glance, next.map(|(_, landing)| landing)) {
            return Some(position);
        }
        let is_safe = |&position: &f32| {
            next.is_none_or(|(_, ball)| can_reach(paddle, position, ball, self.limits.safety))
        };
        if let Some(position) = station.filter(is_safe) {
            (self.shot, self.misreading) = (None, None);
            return Some(position);
        }
        let Some((ball, landing)) = next else {
            (self.shot, self.misreading) = (None, None);
            let distance = |ball: &Ball| paddle.lane.distance_to(ball.body.centre);
            let nearest =
                glance.balls.iter().rev().min_by(|a, b| distance(a).total_cmp(&distance(b)));
            let flying = nearest.filter(|ball| ball.held_at.is_none());
            let place = flying.map(|ball| paddle.lane.position_of(ball.body.centre));
            return place.map(|place| within_own_half(game, paddle, place));
        };
        let guess = landing.position + self.misjudgement(landing);
        if landing.seconds > AIMING_SECONDS {
            return Some(guess);
        }
        let still_good = |shot: &Shot| {
            shot.ball == ball && (shot.landing - landing.position).abs() < REAIM_DISTANCE
        };
        let offset = match self.shot.filter(still_good) {
            Some(shot) => shot.offset,
            None => self.best_offset(game, guess),
        };
        self.shot = Some(Shot { ball, landing: landing.position, offset });
        Some(guess - offset * paddle.reach())
    }

    fn leaves_to_partner(&self, game: &Breakout, ball: &Ball, landing: Landing) -> bool {
        let paddle = &game.seat(self.seat).paddle;
        partner(game, paddle).is_some_and(|other| match self.teamwork {
            Teamwork::Passing => {
                ball.owner == self.seat && can_reach(other, other.position, landing, 0.0)
            }
            Teamwork::Nearest => {
                let distance = |paddle: &Paddle| (paddle.position - landing.position).abs();
                distance(other) + paddle.length / 2.0 < distance(paddle)
            }
        })
    }

    /// In units. It shrinks as the ball comes nearer.
    fn misjudgement(&mut self, landing: Landing) -> f32 {
        let (typical, random) = (&self.limits.misjudgement, &mut self.random);
        if typical.is_empty() {
            return 0.0;
        }
        // The sum of three draws is bell-shaped, with a standard deviation of 1.
        let misreading =
            self.misreading.get_or_insert_with(|| (0..3).map(|_| random.spread(1.0)).sum());
        let distance = (landing.seconds / DISTANT_SECONDS).clamp(0.0, 1.0);
        *misreading * (typical.start + (typical.end - typical.start) * distance)
    }

    fn best_offset(&mut self, game: &Breakout, landing: f32) -> f32 {
        let (paddle, limits) = (&game.seat(self.seat).paddle, self.limits);
        let room = paddle.length / 2.0..=paddle.lane.span - paddle.length / 2.0;
        let start = paddle.lane.point(landing, paddle::THICKNESS / 2.0 + ball::RADIUS);
        let mut best = (f32::MIN, 0.0);
        for index in 0..limits.shots_weighed {
            let share =
                (f32::from(index) + self.random.within(0.0..1.0)) / f32::from(limits.shots_weighed);
            let offset = limits.widest_shot * (2.0 * share - 1.0);
            if room.contains(&(landing - offset * paddle.reach())) {
                let path = path_from(game, start, paddle.lane.return_direction(offset));
                let worth = if self.aim == Aim::Random { 0.0 } else { worth(game, paddle, &path) }
                    + self.random.spread(WHIM);
                if worth > best.0 {
                    best = (worth, offset);
                }
            }
        }
        best.1
    }

    /// Where to go for the next good drop that leaves time to get back to the `ball`.
    fn prize(&self, game: &Breakout, glance: &Glance, ball: Option<Landing>) -> Option<f32> {
        let Seat { paddle, rules, .. } = game.seat(self.seat);
        let leaves_time = |drop: &Landing| {
            ball.is_none_or(|ball| can_reach_both(paddle, *drop, ball, self.limits.safety))
        };
        let landing_of = |drop: &FallingDrop| {
            let gap =
                paddle.lane.distance_to(drop.centre) - (paddle::THICKNESS + DROP_SIZE.y) / 2.0;
            let position = paddle.lane.position_of(drop.centre);
            Landing { position, seconds: gap / rules.drop_speed }.after(glance.age)
        };
        (glance.drops.iter())
            .filter(|drop| drop.towards == self.seat && drop.kind.spec().nature == Nature::Good)
            .map(landing_of)
            .filter(|drop| {
                drop.seconds < AIMING_SECONDS
                    && can_reach(paddle, paddle.position, *drop, -CATCHING_SECONDS)
            })
            .filter(leaves_time)
            .min_by(|a, b| a.seconds.total_cmp(&b.seconds))
            .map(|drop| drop.position)
    }
}

/// Whether `paddle` can get from `position` to the `landing` with this many seconds to spare.
fn can_reach(paddle: &Paddle, position: f32, landing: Landing, spare: f32) -> bool {
    let distance = ((landing.position - position).abs() - paddle.length / 2.0).max(0.0);
    distance / paddle.lane.top_speed + spare <= landing.seconds
}

/// Whether `paddle`, having met the `first` landing, can get to the next with `spare` seconds.
fn can_reach_both(paddle: &Paddle, first: Landing, next: Landing, spare: f32) -> bool {
    can_reach(
        paddle,
        first.position,
        Landing { seconds: next.seconds - first.seconds, ..next },
        spare,
    )
}

#[cfg(test)]
mod tests;
