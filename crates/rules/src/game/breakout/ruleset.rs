//! The rules as data. A step reads a seat's `Ruleset`, and never asks why it is as it is.

use std::ops::RangeInclusive;

use super::effects::Effects;
use super::perks::Perks;
use super::setup::Difficulty;
use crate::game::Ticks;
use crate::game::birds::{BirdRules, Lungs, MAX_BIRDS};
use crate::level::{DropKind, Effect, Nature, Scale};

/// Lengths are in units, and speeds in units per second.
#[derive(Clone, Debug, PartialEq)]
pub struct Ruleset {
    pub lives: u32,
    pub most_lives: u32,

    pub paddle_length: f32,
    pub paddle_lengths: RangeInclusive<f32>,
    /// A factor on the length that it has otherwise.
    pub paddle_stretch: f32,
    pub stroke: Stroke,
    pub is_frozen: bool,
    pub is_sticky: bool,
    /// Whether the paddle fades while it stands still.
    pub is_ghost: bool,
    pub has_floor: bool,
    /// The time between shots, if the paddle has a gun.
    pub gun: Option<Ticks>,

    pub ball: BallType,
    pub balls_served: u8,
    /// From the serve to the cap.
    pub ball_speeds: RangeInclusive<f32>,
    pub gain_per_return: f32,
    /// Overrides the speed that returns have built up.
    pub forced_speed: Option<f32>,
    /// Whether every bounce, but for the paddle's, goes in a random direction.
    pub is_chaotic: bool,

    /// How hard a falling ball bends towards the paddle, in units per second squared.
    pub ball_lure: f32,

    pub birds: BirdRules,
    pub powers: Powers,
    /// Whether bowled birds steer for bricks even before the finish.
    pub is_homing: bool,
    /// Whether they steer for a boss.
    pub is_mobbing: bool,
    /// The share of a breath that a brick earns, unless a bird broke it.
    pub breath_per_brick: f32,
    /// For a brick that a bird breaks, times the length of the chain.
    pub points_per_bird: u32,

    /// How long a healing brick takes to regain a hit.
    pub healing: Ticks,
    pub is_dark: bool,
    /// A factor on the speed of an oncoming wall.
    pub wall_pace: f32,
    /// So many birds count as one at the level's scale.
    pub brood: u32,
    /// The health that the ball takes from a boss. A bird or a shot takes one.
    pub ball_damage: u32,
    /// A factor on a boss's health.
    pub boss_toughness: f32,
    /// The most birds that a boss takes at once, and that a hit with the ball or an answer to its trick wins back.
    pub most_snatched: usize,
    pub most_freed: usize,
    /// The finish begins with this share of the bricks left, and its gun has this time between shots.
    pub finish_share: f32,
    pub finish_reload: Ticks,

    pub score_percent: u32,
    /// So many bricks share the points of one.
    pub bricks_per_share: u32,
    /// A combo lasts while bricks are hit at most this far apart.
    pub combo_window: Ticks,
    /// What each hit adds to it.
    pub combo_step: u32,
    pub hits_per_multiple: u32,
    pub top_multiplier: u32,

    pub has_bad_drops: bool,
    /// What a brick with no drop of its own gives.
    pub spare_drop: Option<DropKind>,
    pub drop_speed: f32,
    /// The drops that drift to the paddle.
    pub magnet: Option<Nature>,
    /// Stretches the time of every effect.
    pub effect_factor: u32,

    /// For those that act during play. The rest have already changed the values above.
    pub perks: Perks,
}

/// How far each species' power goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Powers {
    /// Bricks that any bird can damage, beyond those of its species.
    pub extra_blows: u8,
    pub chicks_explode: bool,
    pub lays_prizes: bool,
    /// Bricks beyond the first that a duck skims, an owl flies on to, and a parrot hops to.
    pub skims: u8,
    pub pierces: u8,
    pub hops: u8,
    /// Whether an owl breaks even a tough brick at one blow.
    pub has_talons: bool,
    /// Rows above and below its own that a penguin flops onto.
    pub flop_rows: usize,
}

/// What a paddle can do besides return the ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Plain,
    /// While it whistles it catches the ball, and slides under it to aim.
    Cradle,
    /// A press of fire just before the return makes the volley break more.
    Slam,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BallType {
    Plain,
    Energy,
    Explosive,
    Weak,
}

const RELOAD: Ticks = Ticks::from_seconds(0.15);

const NORMAL: Ruleset = Ruleset {
    lives: 5,
    most_lives: 7,
    paddle_length: 112.0,
    paddle_lengths: 60.0..=240.0,
    paddle_stretch: 1.0,
    stroke: Stroke::Plain,
    is_frozen: false,
    is_sticky: false,
    is_ghost: false,
    has_floor: false,
    gun: None,
    ball: BallType::Plain,
    balls_served: 1,
    ball_speeds: 400.0..=600.0,
    gain_per_return: 5.0,
    forced_speed: None,
    is_chaotic: false,
    ball_lure: 0.0,
    birds: BirdRules::USUAL,
    powers: Powers {
        extra_blows: 0,
        chicks_explode: false,
        lays_prizes: false,
        skims: 2,
        pierces: 1,
        hops: 1,
        has_talons: false,
        flop_rows: 0,
    },
    is_homing: false,
    is_mobbing: false,
    breath_per_brick: 0.01,
    points_per_bird: 10,
    healing: Ticks::from_seconds(4.0),
    is_dark: false,
    wall_pace: 1.0,
    brood: 1,
    ball_damage: 4,
    boss_toughness: 1.0,
    most_snatched: 4,
    most_freed: MAX_BIRDS,
    finish_share: 0.125,
    finish_reload: Ticks::from_seconds(0.35),
    score_percent: 100,
    bricks_per_share: 1,
    combo_window: Ticks::from_seconds(2.2),
    combo_step: 1,
    hits_per_multiple: 6,
    top_multiplier: 5,
    has_bad_drops: true,
    spare_drop: None,
    drop_speed: 150.0,
    magnet: None,
    effect_factor: 1,
    perks: Perks::NONE,
};
const KIDS: Ruleset = Ruleset {
    lives: 9,
    most_lives: 12,
    paddle_length: 220.0,
    paddle_lengths: 160.0..=320.0,
    ball_speeds: 240.0..=330.0,
    healing: Ticks::from_seconds(12.0),
    // A slow ball must not make for a long level.
    finish_share: 0.45,
    finish_reload: Ticks::from_seconds(0.3),
    wall_pace: 0.55,
    score_percent: 50,
    has_bad_drops: false,
    effect_factor: 3,
    ..NORMAL
};
const EASY: Ruleset = Ruleset {
    lives: 6,
    most_lives: 9,
    paddle_length: 144.0,
    paddle_lengths: 88.0..=280.0,
    ball_speeds: 320.0..=470.0,
    wall_pace: 0.75,
    score_percent: 80,
    ..NORMAL
};
const HARD: Ruleset = Ruleset {
    lives: 4,
    most_lives: 5,
    paddle_length: 88.0,
    paddle_lengths: 52.0..=180.0,
    ball_speeds: 480.0..=720.0,
    wall_pace: 1.2,
    score_percent: 130,
    ..NORMAL
};

impl Default for Ruleset {
    fn default() -> Self {
        NORMAL
    }
}

impl Difficulty {
    /// With no effect running.
    pub fn rules(self) -> &'static Ruleset {
        match self {
            Self::Kids => &KIDS,
            Self::Easy => &EASY,
            Self::Normal => &NORMAL,
            Self::Hard => &HARD,
        }
    }
}

impl Ruleset {
    /// `percent` scales the ball's speeds.
    pub fn at_pace(&self, percent: u8) -> Self {
        let scaled = |speed: &f32| speed * f32::from(percent) / 100.0;
        Self {
            ball_speeds: scaled(self.ball_speeds.start())..=scaled(self.ball_speeds.end()),
            ..self.clone()
        }
    }

    /// Whatever is counted by the bird or the brick is counted in larger numbers.
    pub fn at_scale(mut self, scale: Scale) -> Self {
        self.brood = scale.brood();
        self.breath_per_brick /= scale.area() as f32;
        self.hits_per_multiple *= self.brood;
        self.ball_damage *= scale.toughness();
        self.boss_toughness *= scale.toughness() as f32;
        self.most_snatched *= self.brood as usize;
        self.most_freed *= self.brood as usize;
        self
    }

    pub fn scale_ball_speeds(&mut self, factor: f32) {
        self.ball_speeds = self.ball_speeds.start() * factor..=self.ball_speeds.end() * factor;
    }

    pub fn under(&self, effects: &Effects) -> Self {
        let mut rules = self.clone();
        effects.running().for_each(|effect| rules.apply(effect));
        rules
    }

    fn apply(&mut self, effect: Effect) {
        match effect {
            Effect::GoldShower => self.spare_drop = Some(DropKind::Points1000),
            Effect::Sticky => self.is_sticky = true,
            Effect::Floor => self.has_floor = true,
            Effect::Gun => self.gun = Some(RELOAD),
            Effect::EnergyBall => self.ball = BallType::Energy,
            Effect::ExplosiveBall => self.ball = BallType::Explosive,
            Effect::WeakBall => self.ball = BallType::Weak,
            Effect::Slow => self.forced_speed = Some(*self.ball_speeds.start()),
            Effect::Fast => self.forced_speed = Some(*self.ball_speeds.end()),
            Effect::GoodMagnet => self.magnet = Some(Nature::Good),
            Effect::BadMagnet => self.magnet = Some(Nature::Bad),
            Effect::Frozen => self.is_frozen = true,
            Effect::Darkness => self.is_dark = true,
            Effect::Chaos => self.is_chaotic = true,
            Effect::Ghost => self.is_ghost = true,
            Effect::SecondWind => self.birds.lungs = Lungs::Tireless,
            Effect::Hoarse => self.birds.lungs = Lungs::Lost,
        }
    }
}
