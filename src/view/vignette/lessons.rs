//! The pictures of Help. Each is 364 by 150.

use physics::flock::Species::{self, *};
use physics::geometry::{Vec2, vec2 as at};
use rules::level::BossKind;
use sfml::graphics::Color;

use super::Prop::{self, *};
use super::{Flock, Vignette};
use crate::ui::paint::Art;
use crate::ui::paint::palette::{CORAL, GOLD, MINT, SKY};

const BRICK: Vec2 = at(36.0, 18.0);
const PADDLE: Vec2 = at(96.0, 16.0);
const TOP: Vec2 = at(0.0, -68.0);

const fn blast(x: f32, y: f32) -> Prop {
    Picture(Art("fx", "blast"), at(x, y), 0.7, GOLD)
}

const fn note(x: f32, y: f32) -> Prop {
    Picture(Art("fx", "note"), at(x, y), 1.3, GOLD)
}

const fn picture(folder: &'static str, name: &'static str, x: f32, y: f32, scale: f32) -> Prop {
    Picture(Art(folder, name), at(x, y), scale, Color::WHITE)
}

#[rustfmt::skip]
pub const STEER: Vignette = Vignette { scenery: "meadow", props: &[
    Wall(TOP, BRICK, &["rrrrrrrrr", "ooooooooo"]),
    Dots(&[at(-40.0, 48.0), at(-150.0, -24.0)]),
    Dots(&[at(0.0, 48.0), at(0.0, -28.0)]),
    Paddle(at(0.0, 60.0), PADDLE, MINT),
    Ball(&[at(40.0, 48.0), at(120.0, -6.0)]),
] };

#[rustfmt::skip]
pub const WHISTLE: Vignette = Vignette { scenery: "meadow", props: &[
    Ring(at(0.0, -14.0), 58.0),
    Paddle(at(0.0, 60.0), PADDLE, MINT),
    note(-38.0, 36.0), note(42.0, 32.0),
    Crowd(Flock::of(6, 12.0).called(), at(0.0, -14.0), at(52.0, 38.0)),
    Bird(Duck, at(138.0, -40.0), 12.0),
    Ball(&[at(-160.0, -70.0), at(-104.0, -20.0)]),
] };

#[rustfmt::skip]
pub const VOLLEY: Vignette = Vignette { scenery: "meadow", props: &[
    Wall(TOP, BRICK, &["rrrrrr..r", "ooooo....", "yyyy....."]),
    Beam(at(-60.0, 52.0), at(100.0, -56.0), 130.0),
    blast(74.0, -54.0), blast(124.0, -44.0),
    Paddle(at(-80.0, 60.0), PADDLE, MINT),
    Ball(&[at(-56.0, 48.0), at(-20.0, 24.0)]),
    Stream(Flock::of(6, 12.0), at(0.0, 12.0), at(110.0, -48.0), 110.0),
] };

#[rustfmt::skip]
pub const BREATH: Vignette = Vignette { scenery: "harbour", props: &[
    Paddle(at(0.0, 30.0), at(230.0, 30.0), SKY),
    Breath(at(0.0, 30.0), 230.0, 0.55),
    note(-50.0, -12.0), note(0.0, -40.0), note(50.0, -18.0),
] };

#[rustfmt::skip]
pub const CAGES: Vignette = Vignette { scenery: "harbour", props: &[
    Wall(at(0.0, -64.0), at(64.0, 34.0), &["bcb.b", "bbl.."]),
    blast(64.0, -46.0),
    Ball(&[at(-30.0, 70.0), at(30.0, 24.0)]),
    Bird(Parrot, at(104.0, 10.0), 20.0),
] };

#[rustfmt::skip]
pub const FINISH: Vignette = Vignette { scenery: "harbour", props: &[
    Wall(at(0.0, -56.0), BRICK, &[".b.....p.", "....g...."]),
    picture("fx", "target", -108.0, -47.0, 0.8), picture("fx", "target", 0.0, -29.0, 0.8), picture("fx", "target", 108.0, -47.0, 0.8),
    Dots(&[at(0.0, 40.0), at(0.0, -6.0)]),
    picture("piece", "shot", 0.0, 12.0, 1.5), picture("piece", "gun", 0.0, 47.0, 1.0),
    Paddle(at(0.0, 60.0), PADDLE, SKY),
] };

#[rustfmt::skip]
pub const MEDALS: Vignette = Vignette { scenery: "starlight", props: &[
    picture("ui", "medal-cleared", -100.0, 0.0, 2.6), picture("ui", "medal-flawless", 0.0, 0.0, 2.6), picture("ui", "medal-par", 100.0, 0.0, 2.6),
] };

#[rustfmt::skip]
pub const BOSSES: Vignette = Vignette { scenery: "meadow", props: &[
    Boss(BossKind::Vulture, at(30.0, 0.0), 0.7),
    Ball(&[at(-160.0, 66.0), at(-88.0, 26.0)]),
] };

#[rustfmt::skip]
pub const WALL: Vignette = Vignette { scenery: "canyon", props: &[
    Wall(at(0.0, -76.0), at(20.0, 14.0), &[
        "rrooyyooyyooyyoorr", "rooyyooyyooyyooyyo", "ooyyooy....oyyooyy", "oyyooy......yooyyo", "yyoo..........oyyo", "yo.............yoo", "................oy",
    ]),
    Dots(&[at(-182.0, 16.0), at(182.0, 16.0)]),
    Picture(Art("ui", "down"), at(0.0, -20.0), 1.6, CORAL),
    Paddle(at(0.0, 60.0), PADDLE, CORAL),
] };

#[rustfmt::skip]
pub const PERKS: Vignette = Vignette { scenery: "canyon", props: &[
    picture("perk", "hatchery", -104.0, 0.0, 1.3), picture("perk", "strike", 0.0, 0.0, 1.3), picture("perk", "comet", 104.0, 0.0, 1.3),
] };

#[rustfmt::skip]
pub const PERCHING: Vignette = Vignette { scenery: "court", props: &[
    Dots(&[at(0.0, -72.0), at(0.0, 72.0)]),
    Paddle(at(-160.0, 10.0), at(16.0, 96.0), SKY),
    Paddle(at(160.0, -6.0), at(16.0, 70.0), CORAL),
    Ball(&[at(-146.0, 24.0), at(-50.0, 10.0)]),
    Bird(Chick, at(50.0, 0.0), 14.0), Bird(Owl, at(138.0, -26.0), 14.0), Bird(Duck, at(138.0, 14.0), 14.0),
] };

#[rustfmt::skip]
pub const VERSUS: Vignette = Vignette { scenery: "harbour", props: &[
    Wall(at(0.0, -18.0), BRICK, &["ggggg.ggg", "yyyy..yyy"]),
    Paddle(at(-70.0, -60.0), PADDLE, CORAL),
    Paddle(at(-20.0, 60.0), PADDLE, SKY),
    Ball(&[at(0.0, 48.0), at(56.0, -48.0)]),
] };

/// What it does when it is bowled.
#[rustfmt::skip]
pub const fn power(species: Species) -> Vignette {
    let props: &[Prop] = match species {
        Chick => &const { [
            Wall(TOP, BRICK, &["bbbbbbbbb", "g.gg.gg.g"]),
            Dots(&[at(-160.0, 50.0), at(-108.0, -40.0), at(-54.0, 30.0), at(0.0, -40.0), at(54.0, 30.0), at(108.0, -40.0)]),
            blast(-108.0, -40.0), blast(0.0, -40.0), blast(108.0, -40.0), Bird(Chick, at(120.0, 26.0), 24.0),
        ] },
        Chicken => &const { [
            Wall(TOP, BRICK, &["bbbbbbbbb", "gggg.gggg"]),
            blast(0.0, -40.0), Dots(&[at(0.0, -30.0), at(0.0, 26.0)]), picture("drop", "egg", 0.0, 44.0, 1.5), Bird(Chicken, at(84.0, 14.0), 24.0),
        ] },
        Duck => &const { [
            Wall(TOP, BRICK, &["bbbbbbbbb", "ggg...ggg"]),
            Dots(&[at(-120.0, 60.0), at(-36.0, -40.0), at(36.0, -40.0)]),
            blast(-36.0, -40.0), blast(0.0, -40.0), blast(36.0, -40.0), Bird(Duck, at(84.0, 14.0), 24.0),
        ] },
        Owl => &const { [
            Wall(TOP, BRICK, &["bbbb.bbbb", "gggg.gggg"]),
            Dots(&[at(0.0, 70.0), at(0.0, -58.0)]), blast(0.0, -58.0), blast(0.0, -38.0), Bird(Owl, at(0.0, 26.0), 24.0),
        ] },
        Parrot => &const { [
            Wall(TOP, BRICK, &["bb.....bb", "g.......g"]),
            Dots(&[at(-130.0, 60.0), at(-72.0, -50.0), at(0.0, -20.0), at(72.0, -50.0)]),
            blast(-72.0, -54.0), blast(72.0, -54.0), Bird(Parrot, at(0.0, 22.0), 24.0),
        ] },
        Penguin => &const { [
            Wall(TOP, BRICK, &["bbbbbbbbb", "ggg...ggg"]),
            blast(-36.0, -40.0), blast(0.0, -40.0), blast(36.0, -40.0), Bird(Penguin, at(0.0, 8.0), 24.0),
        ] },
    };
    Vignette { scenery: "glacier", props }
}
