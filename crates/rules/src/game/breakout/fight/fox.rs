//! The fox hides in one of three henhouses, and looks out when he hears the whistle. Once he is hit
//! he bolts to another. Left alone, he raids the flock.

use super::Trick;
use crate::game::breakout::Breakout;
use crate::game::breakout::boss::Boss;
use crate::game::{Event, Ticks};
use crate::level::BossKind;

/// He stays after the first hit for long enough that the rest of a volley counts.
const BOLT_AFTER: Ticks = Ticks::from_seconds(0.7);
/// With the birds away, he looks out for this share of the time.
const PEEKING: f32 = 0.6;

pub(super) const TRICK: Trick = Trick {
    aim: |game, _| game.thick_of_the_flock(),
    is_tracking: false,
    attack: |game, boss, aim, events| {
        game.take_captives(boss, aim, events);
        bolt(game, boss);
    },
    work: |game, boss, _| {
        if boss.open == Ticks(1) {
            bolt(game, boss);
        }
    },
};

pub(super) fn startle(game: &mut Breakout, boss: &mut Boss, events: &mut Vec<Event>) {
    if boss.open == Ticks::ZERO && boss.health > 0 {
        game.stagger(boss, BOLT_AFTER, events);
    }
}

fn bolt(game: &mut Breakout, boss: &mut Boss) {
    let dens = boss.kind.spec().hide.len();
    boss.den = (boss.den + game.random.pick(&Vec::from_iter(1..dens))) % dens;
}

impl Breakout {
    /// Whether the player can see where the boss is.
    pub fn is_in_sight(&self, boss: &Boss) -> bool {
        let is_lured = self.seats.iter().any(|seat| seat.paddle.whistle.echo > Ticks::ZERO);
        let is_peeking = !self.birds.are_in() && boss.lap < PEEKING;
        boss.kind != BossKind::Fox
            || is_lured
            || is_peeking
            || boss.aim.is_some()
            || boss.open > Ticks::ZERO
            || boss.health == 0
    }
}
