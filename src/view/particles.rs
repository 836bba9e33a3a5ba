//! Debris, sparks, feathers and blasts. They have a generator of their own, apart from the game's.

use std::ops::Range;

use physics::geometry::{DOWN, Degrees, Vec2, ZERO};
use physics::random::{Random, Seed};
use rules::game::{TICK_SECONDS, Ticks};
use rules::level::Scale;
use sfml::graphics::{Color, FloatRect};

use crate::ui::paint::{Art, Canvas, Shade, Sprite};

/// Past this many, or half as many among a big flock, the oldest go early.
const MOST: usize = 300;

/// How one kind of burst behaves. Lengths are in units, and times in seconds.
#[derive(Debug)]
pub struct Burst {
    art: Art,
    count: u8,
    speed: Range<f32>,
    seconds: Range<f32>,
    /// At birth and at death.
    scale: (f32, f32),
    gravity: f32,
    /// The share of its speed that it loses in a second.
    drag: f32,
    /// The most, in degrees a second.
    spin: f32,
    /// One that comes sooner than this after the last is left out: one stands for all of a volley's.
    spacing: Ticks,
    size: Size,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Size {
    /// The ball's, which is the same at every scale.
    Fixed,
    /// Smaller and fewer with the birds and the bricks.
    ToScale,
}

const STILL: Burst = Burst {
    art: Art::RING,
    count: 1,
    speed: 0.0..0.0,
    seconds: 0.35..0.35,
    scale: (0.2, 1.1),
    gravity: 0.0,
    drag: 0.0,
    spin: 0.0,
    spacing: Ticks::from_seconds(0.1),
    size: Size::Fixed,
};
pub static RIPPLE: Burst = STILL;
const WAVE: Burst = Burst { scale: (0.6, 2.8), ..STILL };
pub static SHOCKWAVE: Burst = WAVE;
pub static FLOP: Burst = Burst { size: Size::ToScale, ..WAVE };
pub static FIREBALL: Burst =
    Burst { art: Art("fx", "blast"), seconds: 0.3..0.4, scale: (0.8, 2.0), spin: 120.0, ..STILL };
const DEBRIS: Burst = Burst {
    art: Art("fx", "shard"),
    count: 7,
    speed: 40.0..190.0,
    seconds: 0.45..0.8,
    scale: (1.0, 0.5),
    gravity: 900.0,
    drag: 0.5,
    spin: 600.0,
    spacing: Ticks::ZERO,
    size: Size::ToScale,
};
pub static SHARDS: Burst = DEBRIS;
pub static CHIPS: Burst = Burst { count: 2, scale: (0.6, 0.3), ..DEBRIS };
pub static CONFETTI: Burst = Burst {
    count: 26,
    speed: 150.0..650.0,
    seconds: 1.0..1.8,
    scale: (1.1, 0.8),
    gravity: 380.0,
    drag: 2.2,
    size: Size::Fixed,
    ..DEBRIS
};
const FLYING_SPARKS: Burst = Burst {
    art: Art("fx", "spark"),
    count: 5,
    speed: 80.0..260.0,
    seconds: 0.15..0.35,
    scale: (0.8, 0.2),
    gravity: 0.0,
    drag: 4.0,
    spin: 300.0,
    spacing: Ticks::from_seconds(0.03),
    size: Size::Fixed,
};
pub static SPARKS: Burst = FLYING_SPARKS;
pub static EMBERS: Burst =
    Burst { count: 12, speed: 160.0..480.0, seconds: 0.3..0.6, ..FLYING_SPARKS };
pub static FEATHERS: Burst = Burst {
    art: Art("fx", "feather"),
    count: 4,
    speed: 70.0..240.0,
    seconds: 0.9..1.6,
    scale: (1.0, 0.8),
    gravity: 160.0,
    drag: 3.5,
    spin: 220.0,
    spacing: Ticks(2),
    size: Size::ToScale,
};

#[derive(Clone, Debug)]
struct Particle {
    burst: &'static Burst,
    colour: Color,
    position: Vec2,
    velocity: Vec2,
    angle: Degrees,
    spin: f32,
    /// From 0 to 1, and how much of that passes in a tick.
    age: f32,
    ageing: f32,
}

#[derive(Clone, Debug)]
pub struct Particles {
    pub scale: Scale,
    alive: Vec<Particle>,
    /// The bursts that must wait before they come again.
    resting: Vec<(&'static Burst, Ticks)>,
    random: Random,
}

impl Particles {
    pub fn new() -> Self {
        Self {
            scale: Scale::One,
            resting: Vec::new(),
            alive: Vec::new(),
            random: Random::new(Seed(0)),
        }
    }

    pub fn burst(&mut self, burst: &'static Burst, at: Vec2, colour: Color) {
        self.scatter(burst, FloatRect::from_vecs(at, ZERO), colour);
    }

    /// A burst from all over `area`.
    pub fn scatter(&mut self, burst: &'static Burst, area: FloatRect, colour: Color) {
        if self.resting.iter().any(|&(other, _)| std::ptr::eq(other, burst)) {
            return;
        }
        self.resting.extend((burst.spacing > Ticks::ZERO).then_some((burst, burst.spacing)));
        let (count, random) =
            (usize::from(burst.count).div_ceil(self.scale_of(burst).area()), &mut self.random);
        self.alive.extend((0..count).map(|_| Particle {
            burst,
            colour,
            position: random.point_in(area),
            velocity: random.direction() * random.within(burst.speed.clone()),
            angle: random.angle(Degrees(180.0)),
            spin: random.spread(burst.spin),
            age: 0.0,
            ageing: TICK_SECONDS / random.within(burst.seconds.clone()),
        }));
    }

    fn scale_of(&self, burst: &Burst) -> Scale {
        if burst.size == Size::ToScale { self.scale } else { Scale::One }
    }

    pub fn step(&mut self) {
        self.resting.retain_mut(|(_, left)| !left.count_down());
        self.alive.drain(..self.alive.len().saturating_sub(MOST / self.scale.number().min(2)));
        self.alive.retain_mut(|particle| {
            let pull = DOWN * particle.burst.gravity - particle.velocity * particle.burst.drag;
            particle.velocity += pull * TICK_SECONDS;
            particle.position += particle.velocity * TICK_SECONDS;
            particle.angle.0 += particle.spin * TICK_SECONDS;
            particle.age += particle.ageing;
            particle.age < 1.0
        });
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for &Particle { burst, colour, position, angle, age, .. } in &self.alive {
            let (first, last) = burst.scale;
            let grown = 1.0 - (1.0 - age) * (1.0 - age);
            let sprite = Sprite::new(burst.art, position)
                .sized(self.scale_of(burst).bird_size().max(0.5))
                .scaled(first + (last - first) * grown);
            canvas.sprite(sprite.turned(angle).tinted(colour.faded(1.0 - age * age)));
        }
    }
}
