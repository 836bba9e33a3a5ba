//! Every boss. A new one needs an entry here, three pictures, and a tune.

use language::{Message, message};
use physics::geometry::{Bounds, Circle, Vec2, vec2};
use sfml::graphics::FloatRect;

use super::catalogue::catalogue;
use super::drop::DropKind;
use super::layout::FIELD;

/// The middle of every boss's path.
pub const LAIR: Vec2 = vec2(FIELD.x / 2.0, 150.0);

/// Lengths are in units, from the middle of the boss.
#[derive(Clone, Copy, Debug)]
pub struct BossSpec {
    /// In level files.
    pub key: &'static str,
    /// In `assets/art/boss/`: calm, angry and hurt.
    pub art: [&'static str; 3],
    pub hide: &'static [Circle],
    pub weak_points: &'static [Circle],
    pub health: u32,
    /// How far it strays from its lair, and how often it bobs in one lap.
    pub sway: Vec2,
    pub bobs: u8,
    /// They share its health equally.
    pub phases: &'static [BossPhase],
}

#[derive(Clone, Copy, Debug)]
pub struct BossPhase {
    pub lap_seconds: f32,
    /// Between one attack and the warning of the next.
    pub rest_seconds: f32,
    /// Made in turn.
    pub attacks: &'static [Attack],
}

/// Each is announced, and a ball on a weak point stops any of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attack {
    /// Takes birds from a marked spot, until the ball frees them.
    Snatch,
    /// Scatters the flock, and winds anyone who is whistling.
    Scream,
    /// Lets these fall at the paddle.
    Throw(DropKind),
    /// Puts back some of the level's bricks.
    Rebuild,
}

impl Attack {
    /// The announcement, which says how to answer it.
    pub fn warning(self) -> Message {
        match self {
            Self::Snatch => message!("attack-snatch"),
            Self::Scream => message!("attack-scream"),
            Self::Throw(_) => message!("attack-throw"),
            Self::Rebuild => message!("attack-rebuild"),
        }
    }
}

const fn part(x: f32, y: f32, radius: f32) -> Circle {
    Circle { centre: vec2(x, y), radius }
}

const fn weak(x: f32, y: f32) -> Circle {
    part(x, y, 20.0)
}

const fn phase(lap_seconds: f32, rest_seconds: f32, attacks: &'static [Attack]) -> BossPhase {
    BossPhase { lap_seconds, rest_seconds, attacks }
}

use Attack::{Rebuild, Scream, Snatch, Throw};
use DropKind::{Darkness, Fast, Frozen, Narrower, WeakBall};

catalogue! {
    #[serde(rename_all = "snake_case")]
    BossKind: BossSpec {
        Fox => BossSpec {
            key: "fox", art: ["fox", "fox-angry", "fox-hurt"],
            hide: &const { [part(0.0, 0.0, 56.0)] },
            weak_points: &const { [weak(0.0, 58.0), weak(-62.0, -44.0), weak(62.0, -44.0)] },
            health: 48, sway: vec2(200.0, 20.0), bobs: 2,
            phases: &const { [
                phase(24.0, 6.0, &[Snatch, Snatch, Rebuild]),
                phase(16.0, 4.5, &[Snatch, Throw(Narrower), Rebuild]),
            ] },
        },
        Octopus => BossSpec {
            key: "octopus", art: ["octopus", "octopus-angry", "octopus-hurt"],
            hide: &const { [part(0.0, -14.0, 58.0)] },
            weak_points: &const { [weak(0.0, 62.0), weak(-88.0, 44.0), weak(88.0, 44.0)] },
            health: 84, sway: vec2(150.0, 40.0), bobs: 3,
            phases: &const { [
                phase(24.0, 5.5, &[Throw(Darkness), Snatch]),
                phase(17.0, 4.0, &[Rebuild, Snatch, Throw(Darkness)]),
            ] },
        },
        Vulture => BossSpec {
            key: "vulture", art: ["vulture", "vulture-angry", "vulture-hurt"],
            hide: &const { [part(0.0, 0.0, 46.0), part(-64.0, -6.0, 30.0), part(64.0, -6.0, 30.0)] },
            weak_points: &const { [weak(0.0, 54.0), weak(-108.0, 12.0), weak(108.0, 12.0)] },
            health: 90, sway: vec2(240.0, 45.0), bobs: 1,
            phases: &const { [
                phase(20.0, 5.0, &[Scream, Throw(WeakBall), Snatch]),
                phase(13.0, 3.5, &[Snatch, Scream, Throw(Narrower)]),
            ] },
        },
        Bear => BossSpec {
            key: "bear", art: ["bear", "bear-angry", "bear-hurt"],
            hide: &const { [part(0.0, -8.0, 60.0)] },
            weak_points: &const { [weak(0.0, 60.0), weak(-84.0, 40.0), weak(84.0, 40.0)] },
            health: 96, sway: vec2(230.0, 12.0), bobs: 4,
            phases: &const { [
                phase(26.0, 5.0, &[Rebuild, Throw(Frozen), Snatch]),
                phase(18.0, 3.5, &[Scream, Throw(Frozen), Rebuild, Snatch]),
            ] },
        },
        Dragon => BossSpec {
            key: "dragon", art: ["dragon", "dragon-angry", "dragon-hurt"],
            hide: &const { [part(0.0, -6.0, 58.0), part(-70.0, -24.0, 30.0), part(70.0, -24.0, 30.0)] },
            weak_points: &const { [weak(0.0, 62.0), weak(-104.0, 18.0), weak(104.0, 18.0)] },
            health: 120, sway: vec2(230.0, 40.0), bobs: 2,
            phases: &const { [
                phase(22.0, 4.5, &[Throw(Fast), Snatch]),
                phase(17.0, 3.5, &[Rebuild, Scream, Throw(Darkness), Snatch]),
                phase(12.0, 2.5, &[Snatch, Throw(Narrower), Scream, Throw(Fast), Rebuild]),
            ] },
        },
    }
}

impl BossKind {
    pub fn name(self) -> Message {
        let key = self.spec().key;
        message!("boss-{key}")
    }

    /// All that it can reach as it moves.
    pub fn range(self) -> FloatRect {
        let BossSpec { hide, weak_points, sway, .. } = *self.spec();
        let reach = hide.iter().chain(weak_points).fold(
            vec2(0.0, 0.0),
            |reach, &Circle { centre, radius }| {
                vec2(reach.x.max(centre.x.abs() + radius), reach.y.max(centre.y.abs() + radius))
            },
        );
        FloatRect::around(LAIR, (reach + sway) * 2.0)
    }
}
