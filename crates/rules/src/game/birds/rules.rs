//! How the flock plays, as data. Lengths are in units, and speeds in units per second.

use crate::game::Ticks;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BirdRules {
    /// The least speed of a bowled bird.
    pub bowled_speed: f32,
    /// How much of its way is the striker's; the rest is along the normal.
    pub carry: f32,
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
    pub const USUAL: Self = Self {
        bowled_speed: 520.0,
        carry: 0.6,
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
