//! Drops: how they fall, and what catching one does.

use physics::collision::Cell;
use physics::geometry::{Bounds, Circle, Vec2};
use sfml::graphics::FloatRect;

use super::effects::Effects;
use super::seat::Seat;
use super::state::{Breakout, FallingDrop};
use super::tuning::{DROP_SIZE, MAGNET_SPEED, RESIZE_STEP, WHOLE_SKY};
use crate::game::{Event, SeatId, TICK_SECONDS, Ticks};
use crate::level::deal::GOOD_DROPS;
use crate::level::{Action, BrickKind, DropKind, Nature};

/// A volley under a shower of gold must not bury the ball.
const MOST_SPARE_DROPS: usize = 8;
/// An egg that is laid within this many units of another joins it.
const CLUTCH_RADIUS: f32 = 240.0;
/// The share of eggs that are good drops, from a chicken that lays those.
const PRIZE_EGGS: f32 = 0.2;

impl FallingDrop {
    pub fn new(kind: DropKind, centre: Vec2, towards: SeatId) -> Self {
        Self { kind, centre, towards, others: 0 }
    }

    pub fn bounds(&self) -> FloatRect {
        FloatRect::around(self.centre, DROP_SIZE)
    }

    /// Moves for one tick, and says whether it is still in sight.
    fn fall(&mut self, Seat { paddle, rules, .. }: &Seat) -> bool {
        let (lane, spec) = (&paddle.lane, self.kind.spec());
        self.centre -= lane.facing * (rules.drop_speed * TICK_SECONDS);
        // Reset would end the very magnet that drew it in.
        if rules.magnet == Some(spec.nature) && spec.action != Action::EndEffects {
            let (gap, most) =
                (paddle.position - lane.position_of(self.centre), MAGNET_SPEED * TICK_SECONDS);
            self.centre += lane.along() * gap.clamp(-most, most);
        }
        lane.distance_to(self.centre) + DROP_SIZE.y / 2.0 > -lane.depth
    }
}

impl Breakout {
    /// With the birds away a cage holds a ball and an egg a gun, so a level that is made for a flock is as lively without one.
    pub(super) fn release_drop(&mut self, cell: Cell, brick: BrickKind, towards: SeatId) {
        // A fine cage is many bricks, of which one holds its ball.
        let side = self.bricks.scale.number();
        let is_keystone = cell.row.is_multiple_of(side) && cell.column.is_multiple_of(side);
        let own = match self.bricks.drops[cell].take() {
            Some(kind) if self.allows(kind) => Some(kind),
            _ if self.birds.are_in() || self.has_rivals() => None,
            Some(DropKind::Egg) => Some(DropKind::Gun),
            _ => brick.captive().filter(|_| is_keystone).map(|_| DropKind::ExtraBall),
        };
        if let Some(kind) = own.or(self
            .seat(towards)
            .rules
            .spare_drop
            .filter(|_| self.drops.len() < MOST_SPARE_DROPS))
        {
            let centre = self.bricks.area_of(cell).centre();
            self.drops.push(FallingDrop::new(kind, centre, towards));
        }
    }

    pub(super) fn lay_egg(&mut self, centre: Vec2, towards: SeatId) {
        let may_be_a_prize =
            self.seat(towards).rules.powers.lays_prizes && self.drops.len() < MOST_SPARE_DROPS;
        let kind = if may_be_a_prize && self.random.chance(PRIZE_EGGS) {
            self.random.pick(GOOD_DROPS)
        } else {
            DropKind::Egg
        };
        let is_near = |it: &&mut FallingDrop| {
            (it.kind, it.towards) == (DropKind::Egg, towards)
                && Circle::new(centre, CLUTCH_RADIUS).contains(it.centre)
        };
        match self.drops.iter_mut().find(is_near).filter(|_| kind == DropKind::Egg) {
            Some(clutch) => clutch.others = clutch.others.saturating_add(1),
            None => self.drops.push(FallingDrop::new(kind, centre, towards)),
        }
    }

    /// Runs the timers down, lets the drops fall, and applies those that are caught.
    pub(super) fn work_drops(&mut self, events: &mut Vec<Event>) {
        self.seat_ids().for_each(|seat| self.change_effects(seat, Effects::step));
        self.drops.retain_mut(|drop| drop.fall(&self.seats[drop.towards.0]));
        for seat in self.seat_ids() {
            let Some(paddle) = self.seat(seat).solid_paddle().map(|it| it.bounds()) else {
                continue;
            };
            let is_caught = |drop: &mut FallingDrop| paddle.intersection(&drop.bounds()).is_some();
            for drop in Vec::from_iter(self.drops.extract_if(.., is_caught)) {
                self.catch(drop, seat, events);
            }
        }
    }

    /// On clearing the level, so that a fast finish costs none of them.
    pub(super) fn collect_good_drops(&mut self, events: &mut Vec<Event>) {
        self.drops.retain(|drop| drop.kind.spec().nature == Nature::Good);
        // A Joker goes first, to find the others still falling.
        self.drops.sort_by_key(|drop| drop.kind == DropKind::Joker);
        while let Some(drop) = self.drops.pop() {
            self.catch(drop, drop.towards, events);
        }
    }

    pub(super) fn allows(&self, kind: DropKind) -> bool {
        (kind.spec().nature != Nature::Bad || self.base_rules.has_bad_drops)
            && (!kind.is_for_birds() || self.birds.are_in())
    }

    /// The one way in which effects change during play, so that the rules always follow them.
    pub(super) fn change_effects(&mut self, seat: SeatId, change: impl FnOnce(&mut Effects)) {
        change(&mut self.seats[seat.0].effects);
        let earlier = Vec::from_iter(self.seats.iter().map(|seat| seat.rules.forced_speed));
        self.work_out_rules();
        for (seat, speed) in self.seat_ids().zip(earlier) {
            if speed != self.seat(seat).rules.forced_speed {
                self.reset_ball_speeds(seat);
            }
        }
    }

    fn catch(&mut self, drop: FallingDrop, seat: SeatId, events: &mut Vec<Event>) {
        let action = drop.kind.spec().action;
        if action != Action::Mystery {
            events.push(Event::DropCaught { at: drop.centre, kind: drop.kind });
        }
        let Seat { paddle, score, rules, .. } = &mut self.seats[seat.0];
        match action {
            Action::Points(points) => _ = score.earn(points, rules),
            Action::Resize(steps) => {
                let length = paddle.wanted_length + RESIZE_STEP * f32::from(steps);
                let limits = &rules.paddle_lengths;
                paddle.wanted_length = length.clamp(*limits.start(), *limits.end());
            }
            Action::ExtraLife => self.lives = self.lives.saturating_add(1).min(rules.most_lives),
            Action::ExtraBall => self.add_ball(seat),
            Action::Start(effect) => {
                let time = Ticks(effect.spec().seconds * rules.effect_factor * Ticks::PER_SECOND);
                self.change_effects(seat, |effects| effects.start(effect, time));
            }
            Action::Prolong(seconds) => {
                self.change_effects(seat, |it| it.prolong(Ticks(seconds * Ticks::PER_SECOND)));
            }
            Action::EndEffects => self.change_effects(seat, |effects| effects.0.clear()),
            Action::Egg { points, breath } => {
                score.earn(points * (1 + u32::from(drop.others)), rules);
                paddle.whistle.refill(f32::from(breath) / 100.0);
            }
            Action::Recruit(count) => self.recruit(u32::from(count) * self.base_rules.brood),
            Action::Stampede => self.stampede(seat, WHOLE_SKY, events),
            Action::Joker => {
                for other in std::mem::take(&mut self.drops) {
                    if joker_doubles(other.kind) {
                        self.catch(other, seat, events);
                        self.catch(other, seat, events);
                    }
                }
            }
            Action::Mystery => {
                let others: Vec<DropKind> = (DropKind::ALL.iter().copied())
                    .filter(|&other| other != drop.kind && self.allows(other))
                    .collect();
                let kind = self.random.pick(&others);
                self.catch(FallingDrop { kind, ..drop }, seat, events);
            }
        }
    }
}

fn joker_doubles(kind: DropKind) -> bool {
    let spec = kind.spec();
    spec.nature != Nature::Bad && !matches!(spec.action, Action::Joker | Action::Mystery)
}
