//! The octopus has four arms of bricks. Cut one, and all of it beyond the cut falls: the more, the
//! more it hurts. They grow back, and a whole one squirts ink.

use physics::collision::{Cell, Shape};
use physics::geometry::{Bounds, Vec2};

use super::Trick;
use crate::game::breakout::Breakout;
use crate::game::breakout::arms::{ARMS, Arm, SEGMENTS, segment_area};
use crate::game::breakout::boss::Boss;
use crate::game::breakout::damage::Blow;
use crate::game::{Cause, Event, Means, SeatId, Ticks};
use crate::level::{BrickKind, DropKind};

/// For each segment, and before a cut arm begins again.
const GROWTH: Ticks = Ticks::from_seconds(0.3);
const HEALING: Ticks = Ticks::from_seconds(4.0);
/// An arm that loses fewer segments at once is only nibbled.
const SEVERED: usize = 3;
const REELING: Ticks = Ticks::from_seconds(3.0);
/// So many fallen segments hurt as much as the ball.
const SEGMENTS_PER_BALL: u32 = 4;

pub(super) const TRICK: Trick = Trick {
    aim: |game, boss| boss.whole_arms().next().filter(|_| game.allows(DropKind::Darkness)),
    is_tracking: false,
    attack: |game, boss, _, _| {
        Vec::from_iter(boss.whole_arms())
            .into_iter()
            .for_each(|tip| game.throw_down(DropKind::Darkness, tip, boss));
    },
    work: |game, boss, events| {
        for arm in 0..ARMS {
            shed(game, boss, arm, events);
            grow(game, boss, arm);
        }
    },
};

impl Boss {
    /// The tip of each.
    pub fn whole_arms(&self) -> impl Iterator<Item = Vec2> {
        let whole = (0..ARMS).filter(|&arm| self.arms[arm].length == SEGMENTS);
        whole.map(|arm| segment_area(arm, SEGMENTS - 1).centre())
    }
}

/// A segment is cut when half of its cells have gone.
fn shed(game: &mut Breakout, boss: &mut Boss, arm: usize, events: &mut Vec<Event>) {
    let limbs = boss.limbs.clone();
    let segments = &limbs.0[arm][..boss.arms[arm].length];
    let is_cut = |cells: &Vec<Cell>| {
        2 * cells.iter().filter(|&&cell| game.bricks.get(cell).is_none()).count()
            >= cells.len().max(1)
    };
    let Some(cut) = segments.iter().position(is_cut) else { return };
    let seat = game.balls.first().map_or(SeatId::FIRST, |ball| ball.owner);
    for &cell in segments[cut..].iter().flatten() {
        game.destroy(cell, Blow::Ordinary(Means::Blast), Cause::Player(seat), events);
    }
    boss.arms[arm] = Arm { length: cut, growth: HEALING };
    let lost = segments.len() - cut;
    if lost >= SEVERED {
        let damage = (game.base_rules.ball_damage * lost as u32).div_ceil(SEGMENTS_PER_BALL);
        game.wound(boss, seat, damage, segment_area(arm, cut).centre(), events);
        game.stagger(boss, REELING, events);
    }
}

/// It waits for a ball to pass. A bird that is in the way takes off.
fn grow(game: &mut Breakout, boss: &mut Boss, arm: usize) {
    let Arm { length, growth } = &mut boss.arms[arm];
    let Some(cells) = boss.limbs.0[arm].get(*length).filter(|_| growth.count_down()) else {
        return;
    };
    if cells.iter().all(|&cell| game.is_clear_of_balls(Shape::Rect(game.bricks.area_of(cell)))) {
        cells.iter().for_each(|&cell| game.bricks.put(cell, BrickKind::Purple, None));
        (*length, *growth) = (*length + 1, GROWTH);
    }
}
