//! The vulture dives at the paddle. A gathered flock parries it, and the more birds, the more it
//! hurts. With the birds away, it crashes where a paddle has just been.

use physics::collision::Shape;
use physics::geometry::{Circle, Vec2, Vector};

use super::Trick;
use crate::game::breakout::Breakout;
use crate::game::breakout::Seat;
use crate::game::breakout::boss::{Boss, DIVE_TIME, SNATCH_RADIUS, Sally};
use crate::game::{Event, Ticks};
use crate::level::DropKind;

/// The share of the flock that it takes, and the damage from each bird.
const PARRY: f32 = 0.3;
const PARRY_STING: u32 = 2;
/// In units.
const GUARD_RADIUS: f32 = 260.0;
const REELING: Ticks = Ticks::from_seconds(4.0);
/// It pulls up this many units short of the paddle.
const CLEARANCE: f32 = 110.0;

pub(super) const TRICK: Trick = Trick {
    aim: |game, boss| Some(mark(game.seat(boss.quarry))),
    is_tracking: true,
    attack: |_, boss, at, _| boss.sally = Some(Sally { at, age: Ticks::ZERO }),
    work: |game, boss, events| {
        let Some(Sally { at, age }) = boss.sally else { return };
        let has_room =
            || boss.parts(boss.lap).all(|(_, part)| game.is_clear_of_balls(Shape::Round(part)));
        if age >= DIVE_TIME + DIVE_TIME && has_room() {
            boss.sally = None;
        } else if age == DIVE_TIME {
            strike(game, boss, at, events);
        } else if age < DIVE_TIME && game.birds.are_in() {
            boss.sally = Some(Sally { at: mark(game.seat(boss.quarry)), age });
        }
    },
};

fn mark(Seat { paddle, .. }: &Seat) -> Vec2 {
    paddle.lane.point(paddle.position, CLEARANCE)
}

fn strike(game: &mut Breakout, boss: &mut Boss, at: Vec2, events: &mut Vec<Event>) {
    // Those that a return has just sent at it count too. In co-op, either player's birds will do.
    let ring = Circle::new(at, GUARD_RADIUS);
    let bowled = game
        .birds
        .tumbling
        .iter()
        .filter(|it| it.blows == 0 && ring.contains(it.bird.body.centre))
        .count();
    let called = game.seats.iter().map(|seat| game.birds.gathered(&seat.paddle, &seat.rules.birds));
    let (guard, seat) = (bowled + called.max().unwrap_or(0), game.seat(boss.quarry));
    let damage = if guard > 0 && guard as f32 >= PARRY * game.birds.roster.total() as f32 {
        PARRY_STING * guard as u32
    } else if !game.birds.are_in() && (mark(seat) - at).length() > SNATCH_RADIUS {
        seat.rules.ball_damage
    } else {
        game.take_captives(boss, at, events);
        return game.throw_down(DropKind::Narrower, at, boss);
    };
    game.wound(boss, boss.quarry, damage, at, events);
    game.stagger(boss, REELING, events);
}
