//! A boss in play: where it is, how it fares, and what it is about to do.

use physics::collision::{Cell, Shape};
use physics::geometry::{Circle, Degrees, Vec2, vec2};
use serde::{Deserialize, Serialize};

use crate::game::Ticks;
use crate::game::flight::Obstacle;
use crate::level::{Attack, BossKind, BossPhase, BrickKind, LAIR, Level, Roster};

/// From the announcement of an attack to the attack.
pub const WARNING_TIME: Ticks = Ticks::from_seconds(2.0);
/// In units: how far a snatch reaches, and how far apart thrown things fall.
pub const SNATCH_RADIUS: f32 = 110.0;
const THROW_SPACING: f32 = 260.0;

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
    /// Attacks that it has made, or has had to leave out.
    pub turn: u32,
    /// Where the announced attack will fall.
    pub aim: Option<Vec2>,
    /// Until that attack, or else until the next is announced.
    pub left: Ticks,
    /// While this lasts after a hit, only the ball can hurt it.
    pub sore: Ticks,
    pub captives: Roster,
    /// The level's bricks that it can put back.
    #[serde(skip)]
    pub blueprint: Vec<(Cell, BrickKind)>,
}

impl Boss {
    pub fn of(level: &Level) -> Option<Self> {
        let (kind, is_its_own) =
            (level.boss?, |kind: BrickKind| kind.is_required() && kind.captive().is_none());
        let full_health = kind.spec().health * level.scale.toughness();
        Some(Self {
            kind,
            health: full_health,
            full_health,
            lap: 0.0,
            turn: 0,
            aim: None,
            left: Ticks::from_seconds(kind.spec().phases[0].rest_seconds),
            sore: Ticks::ZERO,
            captives: Roster::NONE,
            blueprint: level.bricks().filter(|&(_, kind)| is_its_own(kind)).collect(),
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

    /// The one that has been announced, or else the next.
    pub fn attack(&self) -> Attack {
        let attacks = self.phase().attacks;
        attacks[self.turn as usize % attacks.len()]
    }

    pub fn lap_after(&self, seconds: f32) -> f32 {
        (self.lap + seconds / self.phase().lap_seconds).fract()
    }

    pub fn centre(&self) -> Vec2 {
        self.centre_at(self.lap)
    }

    pub fn centre_at(&self, lap: f32) -> Vec2 {
        let turn = |laps: f32| -Degrees(360.0 * laps.fract() - 180.0).direction();
        let spec = self.kind.spec();
        LAIR + vec2(turn(lap).y, -turn(lap * f32::from(spec.bobs)).x).cwise_mul(spec.sway)
    }

    pub fn hide(&self) -> impl Iterator<Item = Circle> + use<> {
        placed(self.kind.spec().hide, self.centre())
    }

    pub fn weak_points(&self) -> impl Iterator<Item = Circle> + use<> {
        placed(self.kind.spec().weak_points, self.centre())
    }

    /// Its parts as the resolver sees them, at this point of its `lap`.
    pub fn obstacles_at(&self, lap: f32) -> impl Iterator<Item = (Obstacle, Shape)> + use<> {
        let (spec, centre) = (self.kind.spec(), self.centre_at(lap));
        let weak =
            placed(spec.weak_points, centre).map(|it| (Obstacle::WeakPoint, Shape::Round(it)));
        weak.chain(placed(spec.hide, centre).map(|it| (Obstacle::Hide, Shape::Round(it))))
    }
}

/// For a stored boss, until its level says which it is.
fn stand_in() -> BossKind {
    BossKind::ALL[0]
}

fn placed(parts: &'static [Circle], centre: Vec2) -> impl Iterator<Item = Circle> {
    parts.iter().map(move |part| Circle::new(part.centre + centre, part.radius))
}

/// Where things that are thrown at `aim` begin to fall. The gaps are wider than most paddles.
pub fn thrown_at(aim: Vec2) -> [Vec2; 3] {
    [-THROW_SPACING, 0.0, THROW_SPACING].map(|beside| vec2(aim.x + beside, LAIR.y * 2.0))
}
