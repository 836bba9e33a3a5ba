//! The pictures in the walls of each region. Each is a few flat shapes, so it can be laid in bricks of any size.

use physics::geometry::{Vec2, Vector, vec2};

use self::Form::*;
use crate::level::BrickKind::{self, *};
use crate::level::World;

/// In a square from -1 to 1, with y downwards.
#[derive(Clone, Copy, Debug)]
enum Form {
    /// A centre, and the two radii.
    Oval(f32, f32, f32, f32),
    /// A centre, and half of each side.
    Slab(f32, f32, f32, f32),
    Wedge([(f32, f32); 3]),
    /// So many rays round the middle, out to this radius.
    Rays(u8, f32),
}

#[derive(Clone, Copy, Debug)]
pub struct Picture {
    pub name: &'static str,
    /// Whether only its right half is listed.
    is_mirrored: bool,
    /// The later lie over the earlier.
    parts: &'static [(Form, BrickKind)],
}

const fn mirrored(name: &'static str, parts: &'static [(Form, BrickKind)]) -> Picture {
    Picture { name, is_mirrored: true, parts }
}

const fn whole(name: &'static str, parts: &'static [(Form, BrickKind)]) -> Picture {
    Picture { name, is_mirrored: false, parts }
}

#[rustfmt::skip]
const MEADOW: &[Picture] = &[
    mirrored("Daisy", &[(Oval(0.0, 0.0, 0.42, 1.0), White), (Oval(0.0, 0.0, 1.0, 0.42), White), (Oval(0.0, 0.0, 0.4, 0.4), Yellow)]),
    mirrored("Oak", &[(Slab(0.0, 0.6, 0.2, 0.4), Orange), (Oval(0.0, -0.3, 1.0, 0.7), Green), (Oval(0.5, -0.3, 0.16, 0.16), Red)]),
    mirrored("Moth", &[(Oval(0.55, -0.4, 0.48, 0.55), Purple), (Oval(0.45, 0.5, 0.38, 0.45), Blue), (Oval(0.6, -0.4, 0.2, 0.2), Yellow), (Oval(0.0, 0.0, 0.16, 0.85), Orange)]),
];

#[rustfmt::skip]
const HARBOUR: &[Picture] = &[
    whole("Fish", &[
        (Wedge([(0.35, 0.0), (1.0, -0.6), (1.0, 0.6)]), Red), (Wedge([(-0.4, -0.4), (0.2, -0.9), (0.25, -0.3)]), Red),
        (Oval(-0.2, 0.0, 0.8, 0.56), Orange), (Oval(-0.05, 0.0, 0.1, 0.54), White), (Oval(0.28, 0.0, 0.07, 0.42), White),
        (Oval(-0.58, -0.12, 0.16, 0.16), White), (Oval(-0.6, -0.12, 0.08, 0.08), Blue),
    ]),
    whole("Sloop", &[
        (Wedge([(0.06, -1.0), (0.06, 0.36), (0.95, 0.36)]), White), (Wedge([(-0.1, -0.7), (-0.1, 0.36), (-0.85, 0.36)]), Yellow),
        (Slab(-0.02, -0.2, 0.05, 0.8), Orange), (Wedge([(-1.0, 0.48), (1.0, 0.48), (0.0, 2.2)]), Red), (Slab(0.0, 0.93, 1.0, 0.1), Blue),
    ]),
    mirrored("Beacon", &[
        (Wedge([(0.0, -0.62), (1.0, -0.92), (1.0, -0.32)]), Yellow), (Wedge([(0.0, -3.0), (0.46, 1.0), (-0.46, 1.0)]), White),
        (Slab(0.0, -0.1, 0.33, 0.14), Red), (Slab(0.0, 0.48, 0.4, 0.14), Red), (Slab(0.0, -0.62, 0.22, 0.14), Orange),
        (Wedge([(0.0, -1.05), (0.4, -0.76), (-0.4, -0.76)]), Red), (Oval(0.0, 1.05, 0.95, 0.25), Green),
    ]),
];

#[rustfmt::skip]
const CANYON: &[Picture] = &[
    mirrored("Sun", &[
        (Rays(6, 1.0), Red), (Oval(0.0, 0.0, 0.68, 0.68), Orange), (Oval(0.0, 0.0, 0.58, 0.58), Yellow), (Oval(0.0, 0.16, 0.32, 0.24), Red),
        (Oval(0.0, 0.06, 0.36, 0.22), Yellow), (Oval(0.22, -0.14, 0.07, 0.1), Purple),
    ]),
    whole("Cactus", &[
        (Oval(0.55, -0.62, 0.36, 0.36), Yellow), (Slab(0.0, 0.1, 0.19, 0.85), Green), (Oval(0.0, -0.75, 0.19, 0.19), Green),
        (Slab(-0.4, 0.1, 0.3, 0.11), Green), (Slab(-0.6, -0.18, 0.13, 0.36), Green), (Slab(0.4, 0.36, 0.3, 0.11), Green),
        (Slab(0.6, 0.12, 0.13, 0.32), Green), (Oval(-0.6, -0.58, 0.13, 0.1), Red), (Oval(0.0, 1.05, 1.0, 0.24), Orange),
    ]),
    mirrored("Macaw", &[
        (Wedge([(0.0, -0.3), (1.0, -0.85), (0.85, 0.25)]), Blue), (Wedge([(0.0, -0.3), (0.8, -0.72), (0.62, 0.2)]), Yellow),
        (Wedge([(0.0, -0.3), (0.55, -0.58), (0.3, 0.3)]), Red), (Wedge([(0.0, 0.1), (0.34, 1.0), (-0.34, 1.0)]), Blue),
        (Oval(0.0, 0.0, 0.24, 0.58), Red), (Oval(0.0, -0.62, 0.24, 0.24), Red), (Oval(0.11, -0.66, 0.06, 0.06), White),
        (Wedge([(0.09, -0.56), (-0.09, -0.56), (0.0, -0.34)]), Yellow),
    ]),
];

#[rustfmt::skip]
const STARLIGHT: &[Picture] = &[
    whole("Planet", &[(Oval(0.0, 0.0, 1.0, 0.26), Yellow), (Oval(0.0, 0.0, 0.62, 0.62), Purple), (Oval(0.0, -0.25, 0.54, 0.08), Blue), (Oval(0.0, 0.14, 0.86, 0.09), Yellow)]),
    mirrored("Star", &[(Rays(4, 1.0), Blue), (Rays(4, 0.72), White), (Oval(0.0, 0.0, 0.28, 0.28), Yellow)]),
];

pub fn of(world: World) -> &'static [Picture] {
    match world {
        World::Meadow => MEADOW,
        World::Harbour => HARBOUR,
        World::Canyon => CANYON,
        World::Glacier | World::Starlight => STARLIGHT,
    }
}

impl Picture {
    pub fn brick_at(&self, place: Vec2) -> Option<BrickKind> {
        let place = if self.is_mirrored { vec2(place.x.abs(), place.y) } else { place };
        let is_inside = place.x.abs() <= 1.0 && place.y.abs() <= 1.0;
        self.parts
            .iter()
            .rev()
            .find(|(form, _)| is_inside && form.covers(place))
            .map(|&(_, kind)| kind)
    }
}

impl Form {
    fn covers(self, place: Vec2) -> bool {
        match self {
            Oval(x, y, across, down) => {
                (place - vec2(x, y)).cwise_div(vec2(across, down)).length() <= 1.0
            }
            Slab(x, y, across, down) => {
                (place.x - x).abs() <= across && (place.y - y).abs() <= down
            }
            Wedge(corners) => {
                let [a, b, c] = corners.map(|(x, y)| vec2(x, y) - place);
                let turns = [a.cross(b), b.cross(c), c.cross(a)];
                turns.iter().all(|&turn| turn >= 0.0) || turns.iter().all(|&turn| turn <= 0.0)
            }
            Rays(pairs, radius) => {
                // Squaring a direction as a complex number doubles its angle, with no trigonometry.
                let way = place.direction_or(vec2(1.0, 0.0));
                let turned = (1..pairs).fold(way, |it, _| {
                    vec2(it.x * way.x - it.y * way.y, it.x * way.y + it.y * way.x)
                });
                place.length() <= radius * (1.0 - 0.45 * turned.y.abs())
            }
        }
    }
}
