//! The current that a murmuration rides: what a bird would make of the flock beyond its sight.
//!
//! It is the sum of three things. Drifting eddies stretch and fold the clouds, and squeeze nothing.
//! Birds are drawn to where others are, which gathers the shreds again. And they back out of a
//! crowd, by a measure that ripples across the sky.

use std::f32::consts::TAU;

use physics::flock::{Chart, Flock};
use physics::geometry::{Bounds, Vec2, Vector, ZERO};
use physics::random::Random;
use sfml::graphics::FloatRect;

/// The sky is charted in about this many rows...
const ROWS: f32 = 64.0;
/// ...of plots that are big enough to count birds in, in units.
const SMALLEST_PLOT: f32 = 192.0;
/// Birds to the square unit in the thick of a cloud.
const CROWD: f32 = 1.0 / 1_500.0;
/// In units per second: the usual speed, for a sky 10,000 units high, and the most anywhere.
const SPEED: f32 = 400.0;
const TOP_SPEED: f32 = 620.0;
/// The share of the sky that the birds keep to. Below it is the ground.
const AIRSPACE: FloatRect = FloatRect::new(0.0, 0.04, 1.0, 0.84);

/// What makes a place more or less inviting, for a [`CROWD`] far around it, nearer, and in it.
/// Birds slide down a slope of one to the plot at the usual speed.
const FAR_PULL: f32 = 3.2;
const NEAR_PULL: f32 = 0.7;
const ELBOW_ROOM: f32 = 0.6;
/// This goes with the cube of the crowd, and keeps a cloud from being crushed.
const PRESSURE: f32 = 0.7;
/// Each ripple's length in heights of the sky, their multiple of the usual speed, and their height.
const RIPPLES: [f32; 3] = [0.31, 0.2, 0.13];
const RIPPLE_SPEED: f32 = 1.5;
const RIPPLE_HEIGHT: f32 = 0.5;
/// The share of the airspace in which birds start, and beyond which they are drawn back.
const HEART: f32 = 0.45;
const HOMING: f32 = 1.5;
/// The first clouds have been stirred for as long as it takes to fly this many heights of the sky.
const HEAD_START: f32 = 0.35;

/// The whirl's arms: how often each winds round, their turns in a second, and their depth.
const WINDING: f32 = 2.5;
const SPIN: f32 = 0.1;
const ARMS: f32 = 4.0;
/// The share of the usual pull of company in it.
const WHIRL_PULL: f32 = 0.5;
/// How hard birds keep out of its eye, and the eye's radius as a share of the airspace's.
const EYE: (f32, f32) = (15.0, 0.2);
/// Its speed, and the eddies' on top of it, beside the widest eddy's.
const WHIRL: (f32, f32) = (2.4, 0.15);

/// Eddies drift at this share of the usual speed.
const DRIFT: f32 = 0.7;
/// Each eddy's width, in heights of the sky, and its share of the usual speed.
const EDDIES: [(f32, f32); 8] = [
    (1.7, 0.8),
    (1.3, 0.8),
    (1.0, 0.7),
    (0.8, 0.6),
    (0.6, 0.45),
    (0.45, 0.3),
    (0.3, 0.2),
    (0.2, 0.12),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Eddies,
    /// One great eddy, and only a little of the others.
    Whirl,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Wind {
    pattern: Pattern,
    airspace: FloatRect,
    eddies: [Wave; EDDIES.len()],
    ripples: [Wave; 3],
}

/// Straight crests that travel across the sky.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Wave {
    /// Crests to the unit, along each axis.
    crests: Vec2,
    /// Crests that pass in a second.
    rate: f32,
    phase: f32,
    height: f32,
}

impl Wave {
    fn new(length: f32, speed: f32, height: f32, random: &mut Random) -> Self {
        let rate = speed * random.within(0.6..1.4) / length;
        Self { crests: random.direction() / length, rate, phase: random.within(0.0..1.0), height }
    }

    fn at(self, point: Vec2, seconds: f32) -> f32 {
        self.height * sine(self.crests.dot(point) + self.phase + self.rate * seconds)
    }
}

/// Much like the sine of so many whole `turns`, made of parabolas.
fn sine(turns: f32) -> f32 {
    /// An `f32` of this size has no fraction, so adding it and taking it away rounds a number.
    const ROUNDER: f32 = 12_582_912.0;

    let part = turns - ((turns + ROUNDER) - ROUNDER);
    part * (8.0 - 16.0 * part.abs())
}

pub fn usual_speed(field: FloatRect) -> f32 {
    (SPEED * (field.height / 10_000.0).sqrt().sqrt()).min(0.75 * TOP_SPEED)
}

impl Wind {
    pub fn new(pattern: Pattern, field: FloatRect, random: &mut Random) -> Self {
        let (speed, height) = (usual_speed(field), field.height);
        let eddies = EDDIES.map(|(width, share)| {
            let length = width * height;
            Wave::new(length, DRIFT * speed, share * speed * length / TAU, random)
        });
        let ripples = RIPPLES
            .map(|length| Wave::new(length * height, RIPPLE_SPEED * speed, RIPPLE_HEIGHT, random));
        let airspace = FloatRect::from_vecs(
            field.size().cwise_mul(AIRSPACE.position()),
            field.size().cwise_mul(AIRSPACE.size()),
        );
        Self { pattern, airspace, eddies, ripples }
    }

    /// The velocity that a bird wants at each place, this many `seconds` into the flight.
    pub fn current(&self, flock: &Flock, seconds: f32) -> Chart<Vec2> {
        let census = flock.census((self.airspace.height / ROWS).max(SMALLEST_PLOT));
        let (unease, eddies) = (self.unease(&census, seconds), self.eddies(&census, seconds));
        let speed = usual_speed(flock.bounds());
        census.like(|x, y| {
            let out = self.outwards(census.middle_of(x, y));
            let homing = out * (-HOMING * (out.length_sq() - HEART).max(0.0));
            ZERO.moved_towards(eddies.get(x, y) + (homing - unease.slope(x, y)) * speed, TOP_SPEED)
        })
    }

    /// How little a bird would like to be in each plot.
    fn unease(&self, census: &Chart<f32>, seconds: f32) -> Chart<f32> {
        let (here, rows) = (census.blurred(1), census.size().1);
        let near = here.blurred(2);
        let strides = [4, 8].into_iter().filter(|stride| 5 * stride <= rows);
        let far = strides.fold(near.clone(), |far, stride| far.blurred(stride));
        let keenness = match self.pattern {
            // A small cloud is mostly edge, and needs more holding together.
            Pattern::Eddies => (ROWS / rows as f32).max(1.0).sqrt().sqrt(),
            Pattern::Whirl => WHIRL_PULL,
        };
        census.like(|x, y| {
            let crowd = here.get(x, y) / CROWD;
            let company = (FAR_PULL * far.get(x, y) + NEAR_PULL * near.get(x, y)) / CROWD;
            crowd * (ELBOW_ROOM + PRESSURE * crowd * crowd) - keenness * company
                + self.ripple(census.middle_of(x, y), seconds)
        })
    }

    /// Clouds as they would be had the eddies been at them for a while, and the eddies.
    pub fn first_clouds(&self, field: FloatRect) -> (Chart<f32>, Chart<Vec2>) {
        const STEPS: u8 = 30;
        let side = field.height / (2.0 * ROWS);
        let plots = ((field.width / side) as usize + 1, (field.height / side) as usize + 1);
        let eddies = self.eddies(&Chart::from_fn(ZERO, side, plots, |_, _| 0.0), 0.0);
        let step = HEAD_START * field.height / usual_speed(field) / f32::from(STEPS);
        let clouds = eddies.like(|x, y| {
            let origin = (0..STEPS).fold(eddies.middle_of(x, y), |at, _| at - eddies.at(at) * step);
            let body = (4.0 * (HEART - self.outwards(origin).length_sq())).clamp(0.0, 1.0);
            let streak = 0.5 + 0.5 * self.ripples[0].at(origin, 0.0) / RIPPLE_HEIGHT;
            body * (0.3 + 0.7 * streak * streak)
        });
        (clouds, eddies)
    }

    fn ripple(&self, point: Vec2, seconds: f32) -> f32 {
        match self.pattern {
            Pattern::Eddies => self.ripples.iter().map(|wave| wave.at(point, seconds)).sum(),
            Pattern::Whirl => {
                // Three arms: the cube of a direction, as a complex number, turns thrice as fast.
                let out = self.outwards(point);
                let Vec2 { x, y } = out.direction_or(ZERO);
                let turns = WINDING * out.length() + SPIN * seconds;
                let arms = x * (x * x - 3.0 * y * y) * sine(turns)
                    + y * (3.0 * x * x - y * y) * sine(turns + 0.25);
                ARMS * arms * out.length().min(0.5) - EYE.0 * out.length().min(EYE.1)
            }
        }
    }

    /// They run along the contours of a landscape, and so neither squeeze nor thin a cloud.
    fn eddies(&self, plots: &Chart<f32>, seconds: f32) -> Chart<Vec2> {
        let landscape = plots.like(|x, y| {
            let point = plots.middle_of(x, y);
            let height: f32 = self.eddies.iter().map(|wave| wave.at(point, seconds)).sum();
            let out_sq = self.outwards(point).length_sq();
            // It is level at the rim, so that nothing blows across it.
            let inside = (1.0 - out_sq * out_sq).max(0.0);
            match self.pattern {
                Pattern::Eddies => height * inside,
                Pattern::Whirl => {
                    let hill = WHIRL.0 * self.eddies[0].height * out_sq.sqrt();
                    WHIRL.1 * height * inside + hill
                }
            }
        });
        plots.like(|x, y| landscape.slope(x, y).perpendicular() / plots.side())
    }

    /// From the middle of the airspace. Its length is 1 on the ellipse that fills it.
    fn outwards(&self, point: Vec2) -> Vec2 {
        (point - self.airspace.centre()).cwise_div(self.airspace.size() / 2.0)
    }
}
