//! A boss in play: where it is, how it fares, and what it is about to do. `fight` works it.

use std::sync::Arc;

use physics::collision::{Cell, Shape};
use physics::flock::Species;
use physics::geometry::{Circle, Degrees, Vec2, Vector, vec2};
use serde::{Deserialize, Serialize};

use super::arms::{ARMS, Arm, Limbs};
use crate::game::flight::Obstacle;
use crate::game::{SeatId, Ticks};
use crate::level::{BossKind, BossPhase, LAIR, Level, Roster};

/// From the announcement of an attack to the attack.
pub const WARNING_TIME: Ticks = Ticks::from_seconds(2.0);
/// How far a snatch or a frost reaches, in units.
pub const SNATCH_RADIUS: f32 = 110.0;
/// The vulture takes this long to dive, and as long again to climb back.
pub const DIVE_TIME: Ticks = Ticks::from_seconds(0.7);
/// The dragon keeps the ball for this long.
pub const GULP_TIME: Ticks = Ticks::from_seconds(2.4);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boss {
    #[serde(skip, default = "stand_in")]
    pub kind: BossKind,
    pub health: u32,
    #[serde(skip)]
    pub full_health: u32,
    /// How far along its path it is, from 0 to 1.
    pub lap: f32,
    /// Where the announced attack will fall.
    pub aim: Option<Vec2>,
    /// Until that attack, or else until the next is announced.
    pub left: Ticks,
    /// While this lasts, it is wincing from a hit.
    pub sore: Ticks,
    pub captives: Roster,
    /// The seat that it is after.
    #[serde(default = "first_seat")]
    pub quarry: SeatId,
    /// An attack that takes time, while it is under way.
    #[serde(default)]
    pub sally: Option<Sally>,
    /// While this lasts after its trick has been answered, birds can sting it.
    #[serde(default)]
    pub open: Ticks,
    /// The fox's: which henhouse he is in.
    #[serde(default)]
    pub den: usize,
    /// The octopus's, and the cells that they grow through.
    #[serde(default)]
    pub arms: [Arm; ARMS],
    #[serde(skip)]
    pub limbs: Arc<Limbs>,
    /// The bear's.
    #[serde(default)]
    pub ice: Vec<Ice>,
}

/// The vulture's dive at a place, or the dragon's gulp of the ball that was there.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sally {
    pub at: Vec2,
    pub age: Ticks,
}

/// A brick that the bear has made, and any bird in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ice {
    pub cell: Cell,
    pub bird: Option<Species>,
}

impl Boss {
    /// `toughness` is a factor on its health.
    pub fn of(level: &Level, toughness: f32) -> Option<Self> {
        let kind = level.boss?;
        let full_health = (kind.spec().health as f32 * toughness).ceil() as u32;
        Some(Self {
            kind,
            health: full_health,
            full_health,
            lap: 0.0,
            aim: None,
            left: Ticks::from_seconds(kind.spec().phases[0].rest_seconds),
            sore: Ticks::ZERO,
            captives: Roster::NONE,
            quarry: SeatId::FIRST,
            sally: None,
            open: Ticks::ZERO,
            den: 0,
            arms: Default::default(),
            limbs: Arc::new(if kind == BossKind::Octopus {
                Limbs::in_level(level)
            } else {
                Limbs::default()
            }),
            ice: Vec::new(),
        })
    }

    /// From 1 to 0.
    pub fn vigour(&self) -> f32 {
        self.health as f32 / self.full_health as f32
    }

    /// From 0.
    pub fn phase_index(&self) -> usize {
        let (full, phases) = (self.full_health, self.kind.spec().phases.len());
        ((full - self.health) as usize * phases / full as usize).min(phases - 1)
    }

    pub fn phase(&self) -> &'static BossPhase {
        &self.kind.spec().phases[self.phase_index()]
    }

    /// Whether birds can sting it. The fox's only guard is that he hides.
    pub fn is_open(&self) -> bool {
        self.kind == BossKind::Fox || self.open > Ticks::ZERO
    }

    pub fn has_the_ball(&self) -> bool {
        self.kind == BossKind::Dragon && self.sally.is_some()
    }

    /// While it does, it is above the field and touches nothing.
    pub fn is_diving(&self) -> bool {
        self.kind == BossKind::Vulture && self.sally.is_some()
    }

    pub fn lap_after(&self, seconds: f32) -> f32 {
        (self.lap + seconds / self.phase().lap_seconds).fract()
    }

    /// Of the creature itself.
    pub fn centre(&self) -> Vec2 {
        let on_its_path = self.centre_at(self.lap);
        match (self.kind, self.sally) {
            (BossKind::Fox, _) => on_its_path + self.kind.spec().hide[self.den].centre,
            (BossKind::Vulture, Some(Sally { at, age })) => {
                let depth = (1.0 - (age.seconds() / DIVE_TIME.seconds() - 1.0).abs()).max(0.0);
                on_its_path.lerp(at, depth * depth)
            }
            _ => on_its_path,
        }
    }

    pub fn centre_at(&self, lap: f32) -> Vec2 {
        let turn = |laps: f32| -Degrees(360.0 * laps.fract() - 180.0).direction();
        let spec = self.kind.spec();
        LAIR + vec2(turn(lap).y, -turn(lap * f32::from(spec.bobs)).x).cwise_mul(spec.sway)
    }

    pub fn hide(&self) -> impl Iterator<Item = Circle> + use<> {
        self.solid_parts(self.lap).filter(|&(what, _)| what == Obstacle::Hide).map(|(_, part)| part)
    }

    pub fn weak_points(&self) -> impl Iterator<Item = Circle> + use<> {
        self.solid_parts(self.lap)
            .filter(|&(what, _)| what == Obstacle::WeakPoint)
            .map(|(_, part)| part)
    }

    /// Its parts as the resolver sees them, at this point of its `lap`.
    pub fn obstacles_at(&self, lap: f32) -> impl Iterator<Item = (Obstacle, Shape)> + use<> {
        self.solid_parts(lap).map(|(what, part)| (what, Shape::Round(part)))
    }

    fn solid_parts(&self, lap: f32) -> impl Iterator<Item = (Obstacle, Circle)> + use<> {
        let is_solid = !self.is_diving();
        self.parts(lap).filter(move |_| is_solid)
    }

    pub(super) fn parts(&self, lap: f32) -> impl Iterator<Item = (Obstacle, Circle)> + use<> {
        let (spec, centre) = (self.kind.spec(), self.centre_at(lap));
        let den = (self.kind == BossKind::Fox).then_some(self.den);
        let hide = spec.hide.iter().enumerate().map(move |(index, part)| {
            (if Some(index) == den { Obstacle::WeakPoint } else { Obstacle::Hide }, part)
        });
        (spec.weak_points.iter().map(|part| (Obstacle::WeakPoint, part)).chain(hide))
            .map(move |(what, part)| (what, Circle::new(part.centre + centre, part.radius)))
    }

    /// Gives up any attack that it has announced.
    pub(super) fn rest(&mut self) {
        (self.aim, self.left) = (None, Ticks::from_seconds(self.phase().rest_seconds));
    }
}

/// For a stored boss, until its level says which it is.
fn stand_in() -> BossKind {
    BossKind::ALL[0]
}

fn first_seat() -> SeatId {
    SeatId::FIRST
}
