//! Versus: a board of Breakout with a paddle at each end. A ball that one hit last, and that gets
//! past the other, is a goal. Dropping one's own only gives the other the serve.

use std::sync::Arc;

use physics::random::Seed;
use serde::Serialize;

use super::ball::Ball;
use super::birds::Presence;
use super::breakout::tuning::{LANE, TOP_LANE};
use super::breakout::{Breakout, Difficulty, Help, Phase, Ruleset, Setup};
use super::sanity::{MOST_POINTS, require};
use super::{Checksum, Event, Game, Impossible, Input, Outcome, Scene, SeatId, Ticks};
use crate::level::layout::FIELD;
use crate::level::{Level, Pack, USUAL_PACE};

pub const GOALS_TO_WIN: u32 = 5;
/// A new ball leaves its paddle by itself after this long, so nobody can hold up the match.
const SERVING_TIME: Ticks = Ticks::from_seconds(2.0);
/// With fewer than this in play, a lost ball is served again.
const BALLS: usize = 2;
/// A goal brings the wall back once this share of it has gone.
const RUINED: f32 = 0.85;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Versus {
    index: usize,
    #[serde(skip)]
    arena: Arc<Level>,
    /// Bottom first, as are the seats.
    goals: [u32; 2],
    winner: Option<SeatId>,
    board: Breakout,
}

fn rules() -> Ruleset {
    // The wall is near, so the ball starts slowly. It soon makes up for that.
    Ruleset {
        ball_speeds: 300.0..=820.0,
        gain_per_return: 14.0,
        finish_share: 0.0,
        ..Difficulty::Normal.rules().clone()
    }
}

impl Versus {
    pub fn new(pack: &Pack, index: usize, birds: Presence, seed: Seed) -> Self {
        let arena = Level { pace: USUAL_PACE, ..pack.entries[index].level.as_arena() };
        let setup = Setup { help: Help::Nobody, ..Setup::default() };
        let mut board = Breakout::under(&rules(), &arena, &[LANE, TOP_LANE], setup, birds, seed);
        board.balls.clear();
        board.phase = Phase::Playing;
        let mut game = Self { index, arena: arena.into(), goals: [0, 0], winner: None, board };
        SeatId::BOTH.into_iter().for_each(|end| game.serve(end));
        game
    }

    /// This fresh match as it stood elsewhere, if that is possible.
    pub(super) fn resumed_at(
        self,
        goals: [u32; 2],
        winner: Option<SeatId>,
        board: Breakout,
    ) -> Result<Self, Impossible> {
        require(goals.iter().all(|&it| it <= MOST_POINTS), "the score is too high")?;
        require(winner.is_none_or(|it| SeatId::BOTH.contains(&it)), "the winner has no seat")?;
        Ok(Self { goals, winner, board: board.resumed(self.board)?, ..self })
    }

    pub(super) fn winner(&self) -> Option<SeatId> {
        self.winner
    }

    pub fn arena(&self) -> &Level {
        &self.arena
    }

    /// Of the arena in its pack, from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    pub fn board(&self) -> &Breakout {
        &self.board
    }

    /// Bottom first.
    pub fn goals(&self) -> [u32; 2] {
        self.goals
    }

    fn serve(&mut self, seat: SeatId) {
        self.board.add_ball(seat);
        self.board.balls.last_mut().into_iter().for_each(|ball| ball.patience = SERVING_TIME);
    }

    fn settle(&mut self, lost: &Ball, events: &mut Vec<Event>) {
        let attacker =
            if lost.body.centre.y < FIELD.y / 2.0 { SeatId::FIRST } else { SeatId::SECOND };
        let is_goal = lost.owner == attacker;
        if is_goal {
            self.score(attacker, events);
        }
        if self.board.balls.len() < BALLS {
            self.serve(if is_goal { attacker.other() } else { attacker });
        }
    }

    fn score(&mut self, by: SeatId, events: &mut Vec<Event>) {
        self.goals[by.0] += 1;
        events.push(Event::PointScored { by });
        self.board.pace = *self.board.base_rules.ball_speeds.start();

        if (self.board.bricks.required() as f32)
            < (1.0 - RUINED) * self.arena.counts().required as f32
        {
            self.rebuild(events);
        }
    }

    fn rebuild(&mut self, events: &mut Vec<Event>) {
        for (cell, kind) in self.arena.bricks() {
            self.board.grow(cell, |_| kind, Some, events);
            self.board.bricks.drops[cell] = self.arena.tiles[cell].drop;
        }
    }

    /// Two goals in one tick can leave them level at the winning score, and then the next decides.
    fn judge(&mut self, events: &mut Vec<Event>) {
        let goals = |end: SeatId| self.goals[end.0];
        self.winner = SeatId::BOTH
            .into_iter()
            .find(|&end| goals(end) >= GOALS_TO_WIN && goals(end) > goals(end.other()));
        if let Some(by) = self.winner {
            self.board.phase = Phase::Cleared;
            events.push(Event::MatchWon { by });
        }
    }
}

impl Game for Versus {
    fn step(&mut self, inputs: &[Input]) -> Vec<Event> {
        if self.winner.is_some() {
            return Vec::new();
        }
        // A ball belongs to whoever hit it last, so hurrying it would be a free smash.
        let inputs = SeatId::BOTH.map(|end| Input { hurry: false, ..inputs[end.0] });
        let mut balls = self.board.balls.clone();
        let mut events = self.board.play_tick(&inputs);
        balls.retain(|old| self.board.balls.iter().all(|ball| ball.id != old.id));
        balls.iter().for_each(|lost| self.settle(lost, &mut events));
        self.judge(&mut events);
        events
    }

    fn scene(&self) -> Scene {
        self.board.scene()
    }

    fn checksum(&self) -> Checksum {
        Checksum::of(self)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.winner.map(Outcome::Won)
    }
}

#[cfg(test)]
mod tests;
