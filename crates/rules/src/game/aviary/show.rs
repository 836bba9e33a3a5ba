//! The aviary's scenes: how each one starts.

use language::{Message, message};
use physics::flock::{Bird, Bounce, Flock, Rules, Weights, scatter};
use physics::geometry::{Bounds, Vec2, ZERO, vec2};
use physics::random::Random;
use serde::{Deserialize, Serialize};
use sfml::graphics::FloatRect;

use super::wind::{Pattern, Wind};

/// The mean bird covers 540 square units, so this keeps the cover safely under 20%.
const AREA_PER_BIRD: f32 = 2_900.0;
/// For scenes in which the birds leave most of the field empty.
const ROOMY_AREA_PER_BIRD: f32 = 7_000.0;
/// In units per second.
const CUE_SPEED: f32 = 550.0;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, Serialize, Deserialize,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Show {
    #[default]
    Glasshouse,
    Murmuration,
    Whirlpool,
    /// A small flock, for the player's hawk.
    Hunt,
    /// A murmuration by night, which glows by its heading.
    Aurora,
    /// A fast bunch of birds hits a big one at rest.
    Billiards,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sky {
    Glass,
    Dusk,
    Night,
}

/// What a scene starts with. The player can change any of it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cast {
    pub count: usize,
    pub rules: Rules,
    pub hawks: usize,
}

impl Show {
    pub const ALL: [Self; 6] = [
        Self::Glasshouse,
        Self::Murmuration,
        Self::Whirlpool,
        Self::Hunt,
        Self::Aurora,
        Self::Billiards,
    ];

    pub fn name(self) -> Message {
        let key = <&str>::from(self);
        message!("scene-{key}")
    }

    pub fn cast(self) -> Cast {
        // On a current, cohesion would break a cloud's thin edges into drops.
        let riding = |cohesion| Rules {
            flocking: Some(Weights { cohesion, ..Weights::default() }),
            bounce: Bounce::Elastic,
        };
        let (count, rules, hawks) = match self {
            Self::Glasshouse => (80, Rules::default(), 0),
            Self::Murmuration => (50_000, riding(0.0), 3),
            Self::Whirlpool => (30_000, riding(0.0), 0),
            Self::Hunt => (1_000, riding(0.5), 0),
            Self::Aurora => (100_000, riding(0.0), 0),
            Self::Billiards => (10_000, Rules { flocking: None, bounce: Bounce::Elastic }, 0),
        };
        Cast { count, rules, hawks }
    }

    pub fn is_outdoors(self) -> bool {
        self.sky() != Sky::Glass
    }

    pub fn sky(self) -> Sky {
        match self {
            Self::Glasshouse | Self::Billiards => Sky::Glass,
            Self::Murmuration | Self::Hunt => Sky::Dusk,
            Self::Whirlpool | Self::Aurora => Sky::Night,
        }
    }

    fn pattern(self) -> Option<Pattern> {
        match self {
            Self::Murmuration | Self::Hunt | Self::Aurora => Some(Pattern::Eddies),
            Self::Whirlpool => Some(Pattern::Whirl),
            Self::Glasshouse | Self::Billiards => None,
        }
    }

    /// The field has the shape of the `smallest`, and grows to hold the birds.
    pub(super) fn stock(
        self,
        count: usize,
        rules: Rules,
        smallest: Vec2,
        random: &mut Random,
    ) -> (Flock, Option<Wind>) {
        let room = if self == Self::Glasshouse { AREA_PER_BIRD } else { ROOMY_AREA_PER_BIRD };
        let scale = (count as f32 * room / (smallest.x * smallest.y)).sqrt().max(1.0);
        let field = FloatRect::from_vecs(
            ZERO,
            vec2((smallest.x * scale).ceil(), (smallest.y * scale).ceil()),
        );
        let wind = self.pattern().map(|pattern| Wind::new(pattern, field, random));

        // Scenes are laid out from the middle of the field, in heights of it.
        let place = |point: Vec2| (point - field.centre()) / field.height;
        let mut shaped = |density: &dyn Fn(Vec2) -> f32, velocity: &dyn Fn(Vec2) -> Vec2| {
            let birds = scatter::unevenly(field, count, density, random).map(|mut bird: Bird| {
                bird.body.velocity = velocity(bird.body.centre);
                bird
            });
            Flock::of(field, rules, birds)
        };
        let flock = match (self, &wind) {
            (_, Some(wind)) => {
                let (clouds, eddies) = wind.first_clouds(field);
                shaped(&|point| clouds.at(point), &|point| eddies.at(point))
            }
            (Self::Billiards, _) => shaped(
                &|point| disc(place(point), -0.5, 0.1) + disc(place(point), 0.15, 0.34),
                &|point| if place(point).x < -0.3 { vec2(CUE_SPEED, 0.0) } else { ZERO },
            ),
            _ => Flock::scattered(field, rules, count, random),
        };
        (flock, wind)
    }
}

/// 1 within a disc that lies this far to the right, and 0 outside it.
fn disc(place: Vec2, right: f32, radius: f32) -> f32 {
    f32::from((place - vec2(right, 0.0)).length_sq() < radius * radius)
}
