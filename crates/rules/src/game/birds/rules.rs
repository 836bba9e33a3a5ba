//! How the flock plays, as data. Lengths are in units, and speeds in units per second.

use physics::geometry::{Degrees, Vec2, Vector};

use super::{Crosses, Drill};
use crate::game::Ticks;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BirdRules {
    pub drill: Drill,
    pub crosses: Crosses,
    /// How far it turns a bowled bird in a second.
    pub crosswind: Degrees,
    /// The least speed of a bowled bird.
    pub bowled_speed: f32,
    /// How much of its way is the striker's; the rest is along the normal.
    pub carry: f32,
    /// A returned ball looses a volley when it is this near to a called bird.
    pub volley_reach: f32,
    /// How long it tumbles, if nothing stops it.
    pub airtime: Ticks,
    /// Birds mind a ball that is this near.
    pub alertness: f32,
    /// How hard birds flee a ball, and how hard a whistle draws them, in units per second squared.
    pub fright: f32,
    pub pull: f32,
    pub gathering_speed: f32,
    /// From the paddle's centre line to where the birds gather.
    pub gathering_distance: f32,
    pub lungs: Lungs,
    /// Shares of a full breath: used in a second of whistling, regained in a second of rest,
    /// and earned by a return.
    pub breath_use: f32,
    pub breath_recovery: f32,
    pub breath_per_return: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lungs {
    Usual,
    Tireless,
    Lost,
}

impl BirdRules {
    /// Of a bird that is bowled by something with this `velocity`.
    pub(super) fn speed_from(&self, velocity: Vec2) -> f32 {
        /// It is at least this many times as fast, so it stays ahead, but no faster than the second.
        const HEAD_START: f32 = 1.2;
        const TOP_SPEED: f32 = 1_500.0;
        (velocity.length() * HEAD_START).clamp(self.bowled_speed, TOP_SPEED)
    }

    pub const USUAL: Self = Self {
        drill: Drill::Bowl,
        crosses: Crosses::NONE,
        crosswind: Degrees(0.0),
        bowled_speed: 520.0,
        carry: 0.6,
        volley_reach: 90.0,
        airtime: Ticks::from_seconds(1.25),
        alertness: 130.0,
        fright: 330.0,
        pull: 3_400.0,
        gathering_speed: 580.0,
        gathering_distance: 110.0,
        lungs: Lungs::Usual,
        breath_use: 0.4,
        breath_recovery: 0.32,
        breath_per_return: 0.03,
    };
}
