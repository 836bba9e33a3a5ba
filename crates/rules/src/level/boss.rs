//! Every boss. A new one needs an entry here, a trick in `breakout/fight/`, three pictures, and a tune.

use language::{Message, message};
use physics::geometry::{Bounds, Circle, Vec2, vec2};
use sfml::graphics::FloatRect;

use super::catalogue::catalogue;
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
}

const fn part(x: f32, y: f32, radius: f32) -> Circle {
    Circle { centre: vec2(x, y), radius }
}

const fn weak(x: f32, y: f32) -> Circle {
    part(x, y, 20.0)
}

const fn phase(lap_seconds: f32, rest_seconds: f32) -> BossPhase {
    BossPhase { lap_seconds, rest_seconds }
}

catalogue! {
    #[serde(rename_all = "snake_case")]
    BossKind: BossSpec {
        Fox => BossSpec {
            key: "fox", art: ["fox", "fox-angry", "fox-hurt"],
            // Three henhouses. The one that he is in is his weak point.
            hide: &const { [part(-220.0, 20.0, 58.0), part(0.0, 20.0, 58.0), part(220.0, 20.0, 58.0)] },
            weak_points: &[],
            health: 70, sway: vec2(0.0, 0.0), bobs: 0,
            phases: &const { [phase(2.4, 5.0), phase(2.4, 3.5)] },
        },
        Octopus => BossSpec {
            key: "octopus", art: ["octopus", "octopus-angry", "octopus-hurt"],
            hide: &const { [part(0.0, -14.0, 58.0)] },
            weak_points: &const { [weak(0.0, 62.0), weak(-88.0, 44.0), weak(88.0, 44.0)] },
            health: 170, sway: vec2(0.0, 0.0), bobs: 0,
            phases: &const { [phase(3.0, 6.0), phase(2.0, 4.0)] },
        },
        Vulture => BossSpec {
            key: "vulture", art: ["vulture", "vulture-angry", "vulture-hurt"],
            hide: &const { [part(0.0, 0.0, 46.0), part(-64.0, -6.0, 30.0), part(64.0, -6.0, 30.0)] },
            weak_points: &const { [weak(0.0, 54.0), weak(-108.0, 12.0), weak(108.0, 12.0)] },
            health: 130, sway: vec2(240.0, 45.0), bobs: 1,
            phases: &const { [phase(24.0, 2.0), phase(18.0, 1.5)] },
        },
        Bear => BossSpec {
            key: "bear", art: ["bear", "bear-angry", "bear-hurt"],
            hide: &const { [part(0.0, -8.0, 60.0)] },
            weak_points: &const { [weak(0.0, 60.0), weak(-84.0, 40.0), weak(84.0, 40.0)] },
            health: 90, sway: vec2(230.0, 12.0), bobs: 4,
            phases: &const { [phase(26.0, 3.0), phase(18.0, 2.0)] },
        },
        Dragon => BossSpec {
            key: "dragon", art: ["dragon", "dragon-angry", "dragon-hurt"],
            hide: &const { [part(0.0, -6.0, 58.0), part(-70.0, -24.0, 30.0), part(70.0, -24.0, 30.0)] },
            weak_points: &const { [weak(0.0, 62.0), weak(-104.0, 18.0), weak(104.0, 18.0)] },
            health: 130, sway: vec2(230.0, 40.0), bobs: 2,
            phases: &const { [phase(26.0, 4.5), phase(22.0, 4.0), phase(18.0, 3.5)] },
        },
    }
}

impl BossKind {
    pub fn name(self) -> Message {
        let key = self.spec().key;
        message!("boss-{key}")
    }

    /// How to answer its trick.
    pub fn advice(self) -> Message {
        let key = self.spec().key;
        message!("boss-{key}-advice")
    }

    /// What is announced before its attack.
    pub fn warning(self) -> Message {
        let key = self.spec().key;
        message!("boss-{key}-warning")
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
