//! The pictures of the main menu. The three games' are 360 by 280, and the other two 230 by 62.

use physics::flock::Species::*;
use physics::geometry::vec2 as at;
use sfml::graphics::Color;

use super::Prop::*;
use super::{Flock, Vignette};
use crate::ui::paint::Art;
use crate::ui::paint::palette::{CORAL, GOLD, MINT, SKY};

const BLAST: Art = Art("fx", "blast");

#[rustfmt::skip]
pub const BREAKOUT: Vignette = Vignette { scenery: "meadow", props: &[
    Wall(at(0.0, -128.0), at(42.0, 22.0), &["rrrrrrrr", "oocooo.o", "yyyyy...", "ggggg...", "bb*b...."]),
    Beam(at(-40.0, 108.0), at(110.0, -90.0), 170.0),
    Picture(BLAST, at(92.0, -84.0), 1.2, GOLD),
    Paddle(at(-50.0, 118.0), at(112.0, 18.0), MINT),
    Ball(&[at(-150.0, 10.0), at(-45.0, 102.0), at(-5.0, 52.0)]),
    Bird(Duck, at(112.0, -8.0), 19.0),
    Bird(Parrot, at(88.0, -62.0), 21.0),
    Bird(Chick, at(38.0, 6.0), 26.0),
] };

#[rustfmt::skip]
pub const MIGRATION: Vignette = Vignette { scenery: "canyon", props: &[
    Wall(at(0.0, -140.0), at(20.0, 14.0), &[
        "pprrooyyooyyoorrpp", "prrooyyoo**oyoorrp", "rrooyyooyyooyyoorr", "rooyy*ooy..oo*yoor", "ooyyooy......oyyoo",
        "oyyooy........oyyo", "yyooy..........oyy", "yooy............oy", "oo................",
    ]),
    Beam(at(-20.0, 120.0), at(20.0, -90.0), 250.0),
    Picture(BLAST, at(-28.0, -72.0), 0.9, GOLD),
    Picture(BLAST, at(52.0, -80.0), 1.1, GOLD),
    Paddle(at(-22.0, 124.0), at(96.0, 16.0), Color::rgb(0xff, 0xa5, 0x5c)),
    Stream(Flock::of(54, 9.0), at(-18.0, 104.0), at(16.0, -72.0), 200.0),
] };

#[rustfmt::skip]
pub const PONG: Vignette = Vignette { scenery: "court", props: &[
    Dots(&[at(0.0, -135.0), at(0.0, 135.0)]),
    Ring(at(0.0, 0.0), 44.0),
    Paddle(at(-158.0, 46.0), at(18.0, 104.0), SKY),
    Paddle(at(158.0, -30.0), at(18.0, 104.0), CORAL),
    Ball(&[at(-60.0, 126.0), at(-140.0, 56.0), at(-40.0, 16.0)]),
    Bird(Owl, at(132.0, -76.0), 17.0),
    Bird(Chicken, at(66.0, 24.0), 20.0),
    Bird(Penguin, at(26.0, -42.0), 26.0),
] };

#[rustfmt::skip]
pub const TOGETHER: Vignette = Vignette { scenery: "harbour", props: &[
    Paddle(at(-96.0, 0.0), at(12.0, 48.0), SKY),
    Paddle(at(96.0, 0.0), at(12.0, 48.0), CORAL),
    Bird(Duck, at(-38.0, 0.0), 16.0),
    Bird(Parrot, at(38.0, 0.0), 16.0),
] };

pub const AVIARY: Vignette =
    Vignette { scenery: "dusk", props: &[Specks(220, at(-108.0, -2.0), at(108.0, -6.0))] };
