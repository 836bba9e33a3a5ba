//! Everything on a field that is only for the eye. It follows a game tick by tick, through its
//! events, and remembers enough of the tick before to draw between the two.

use language::tr;
use physics::flock::{Bird, Species};
use physics::geometry::{Bounds, Circle, Degrees, RIGHT, UP, Vec2, Vector, ZERO, vec2};
use rules::game::ball::Ball;
use rules::game::birds::Birds;
use rules::game::paddle::Paddle;
use rules::game::{Deed, Event, Ticks};
use sfml::graphics::{Color, FloatRect};

use super::ball::Balls;
use super::bird::plumage;
use super::callout::Callout;
use super::fading::{Fading, wobble};
use super::figures::grouped;
use super::flock::FlockView;
use super::particles::{self, Particles};
use super::theme::{ICE, debris_colour, nature_colour};
use super::{piece, plain};
use crate::ui::clock::Between;
use crate::ui::paint::palette::{CORAL, CREAM, GOLD, MINT, SKY};
use crate::ui::paint::{Canvas, Shade, Size, Type};

/// In units.
const BLAST_SHAKE: f32 = 3.5;
const LOSS_SHAKE: f32 = 5.0;
const RECOIL: f32 = 4.0;
const POPUP_RISE: f32 = 34.0;
/// For each bird of a chain, up to the shake of a lost ball.
const BOWLING_SHAKE: f32 = 0.35;
/// The share of a shake that is left after a tick.
const SHAKE_DECAY: f32 = 0.93;

#[derive(Clone, Debug)]
struct Popup {
    text: String,
    at: Vec2,
    colour: Color,
}

#[derive(Clone, Debug)]
pub struct Decor {
    pub(super) balls: Balls,
    /// How long it has been following.
    pub(super) age: Ticks,
    /// Each paddle's centre at the tick before last and at the last.
    paddles: Vec<[Vec2; 2]>,
    particles: Particles,
    popups: Fading<Popup>,
    flashes: Fading<FloatRect>,
    bumps: Fading<usize>,
    recoils: Fading<Vec2>,
    pub(super) flock: FlockView,
    /// The latest, with the length of its chain.
    callout: Fading<(Callout, u32)>,
    shake: f32,
}

impl Decor {
    pub fn new<'a>(balls: &[Ball], paddles: impl IntoIterator<Item = &'a Paddle>) -> Self {
        let mut decor = Self {
            balls: Balls::default(),
            age: Ticks::ZERO,
            paddles: paddles.into_iter().map(|paddle| [paddle.centre(); 2]).collect(),
            particles: Particles::new(),
            popups: Fading::new(0.8, 10),
            flashes: Fading::new(0.2, 40),
            bumps: Fading::new(0.3, 16),
            recoils: Fading::new(0.25, 4),
            flock: FlockView::new(),
            callout: Fading::new(1.0, 1),
            shake: 0.0,
        };
        decor.balls.follow(balls, &[]);
        decor
    }

    /// Call after every tick.
    pub fn follow<'a>(
        &mut self,
        balls: &[Ball],
        paddles: impl IntoIterator<Item = &'a Paddle>,
        events: &[Event],
    ) {
        self.age.count_up();
        self.balls.follow(balls, events);
        for (centres, paddle) in self.paddles.iter_mut().zip(paddles) {
            *centres = [centres[1], paddle.centre()];
        }
        self.particles.step();
        self.popups.step();
        self.flashes.step();
        self.bumps.step();
        self.recoils.step();
        self.flock.follow(events);
        self.callout.step();
        self.shake *= SHAKE_DECAY;
        events.iter().for_each(|event| self.react(event));
    }

    pub fn celebrate(&mut self, area: FloatRect) {
        for colour in [GOLD, CORAL, MINT, SKY] {
            self.particles.scatter(&particles::CONFETTI, area, colour);
        }
    }

    /// How far the field is shaken from its place.
    pub(super) fn shake(&self, canvas: &Canvas) -> Vec2 {
        /// Far enough round each tick that the shake shows no pattern.
        const TURN: u32 = 67;
        let direction = RIGHT.rotated(Degrees((self.age.0 % 360 * TURN % 360) as f32 - 180.0));
        let is_felt = canvas.is_lively() && self.shake > 0.5;
        if is_felt { direction * self.shake } else { ZERO }
    }

    /// Gives the area that it was drawn in.
    pub(super) fn draw_paddle(
        &self,
        canvas: &mut Canvas,
        paddle: &Paddle,
        colour: Color,
        between: Between,
    ) -> FloatRect {
        let [before, last] = self.paddles[paddle.seat.0];
        let hit = self.recoils.find(|&at| paddle.bounds().grown(paddle.length).contains(at));
        let recoil = hit.filter(|_| canvas.is_lively()).map_or(0.0, |(_, age)| wobble(age));
        let centre = before.lerp(last, between.0) - paddle.lane.facing * (RECOIL * recoil);
        let area = FloatRect::around(centre, paddle.bounds().size());
        match (canvas.is_plain(), colour.a) {
            (false, _) => piece::draw_paddle(canvas, area, colour),
            (true, u8::MAX) => plain::draw_block(canvas, &paddle.block, centre - last),
            (true, _) => canvas.outline(area, 1.0, Color::WHITE),
        }
        area
    }

    pub(super) fn draw_bumpers(&self, canvas: &mut Canvas, bumpers: &[Circle]) {
        for (index, &circle) in bumpers.iter().enumerate() {
            if canvas.is_plain() {
                plain::draw_ring(canvas, circle, plain::THICK);
                continue;
            }
            let bump = self.bumps.find(|&bumped| bumped == index);
            let swell = bump.filter(|_| canvas.is_lively()).map_or(0.0, |(_, age)| wobble(age));
            canvas.sprite(piece::bumper(circle).scaled(1.0 + 0.12 * swell));
        }
    }

    pub(super) fn draw_birds(&self, canvas: &mut Canvas, birds: &Birds, between: Between) {
        self.flock.draw(canvas, birds, &self.balls, between);
    }

    pub(super) fn draw_callout(&self, canvas: &mut Canvas, centre: Vec2) {
        for (&(callout, chain), age) in self.callout.iter() {
            let rise = if canvas.is_lively() { POPUP_RISE * age.sqrt() } else { 0.0 };
            callout.draw(canvas, chain, centre + UP * rise, age);
        }
    }

    /// What goes over the bricks and under the ball.
    pub(super) fn draw_effects(&self, canvas: &mut Canvas) {
        if canvas.is_plain() {
            return;
        }
        if canvas.is_lively() {
            for (&area, age) in self.flashes.iter() {
                canvas.rounded(area, 4.0, Color::WHITE.faded(0.6 * (1.0 - age)));
            }
            self.particles.draw(canvas);
        }
        let rise = if canvas.is_lively() { POPUP_RISE } else { 0.0 };
        for (Popup { text, at, colour }, age) in self.popups.iter() {
            let style = Type::new(Size::Small).coloured(colour.faded(3.0 * (1.0 - age)));
            canvas.text(text, *at + UP * (rise * age.sqrt()), style.centred().shadowed());
        }
    }

    fn react(&mut self, event: &Event) {
        let particles = &mut self.particles;
        match *event {
            Event::PaddleHit { at } => {
                self.recoils.add(at);
                particles.burst(&particles::SPARKS, at, CREAM);
            }
            Event::WallHit { at } | Event::BallRecalled { from: at } => {
                particles.burst(&particles::RIPPLE, at, CREAM.faded(0.5));
            }
            Event::BumperHit { at, bumper } => {
                self.bumps.add(bumper);
                particles.burst(&particles::SPARKS, at, GOLD);
            }
            Event::BallLost { at } => {
                self.shake = LOSS_SHAKE;
                particles.burst(&particles::EMBERS, at, CORAL);
                particles.burst(&particles::SHOCKWAVE, at, CORAL);
            }
            Event::BrickHit { area, kind } => {
                self.flashes.add(area);
                particles.scatter(&particles::CHIPS, area, debris_colour(kind));
            }
            Event::BrickDestroyed { area, kind, points, .. } => {
                particles.scatter(&particles::SHARDS, area, debris_colour(kind));
                if points > 0 {
                    self.pop_up(grouped(points.into()), area.centre(), CREAM);
                }
            }
            Event::FrostChipped { area } => particles.scatter(&particles::CHIPS, area, ICE),
            Event::BrickGrown { area } | Event::BrickHealed { area } => {
                particles.scatter(&particles::SPARKS, area, MINT);
            }
            Event::Explosion { at } => {
                self.shake = self.shake.max(BLAST_SHAKE);
                particles.burst(&particles::FIREBALL, at, GOLD.mixed(CORAL, 0.4));
                particles.burst(&particles::SHOCKWAVE, at, GOLD.faded(0.7));
                particles.burst(&particles::SPARKS, at, GOLD);
            }
            Event::DropCaught { at, kind } => {
                let colour = nature_colour(kind.spec().nature);
                particles.burst(&particles::EMBERS, at, colour);
                self.pop_up(kind.name().translated(), at + vec2(0.0, -20.0), colour);
            }
            Event::Peck { at } => particles.burst(&particles::CHIPS, at, CREAM),
            Event::BirdHit { bird, chain, .. } => {
                particles.burst(&particles::FEATHERS, bird.body.centre, plumage(bird.species));
                self.shake = self.shake.max((BOWLING_SHAKE * chain as f32).min(LOSS_SHAKE));
                let going =
                    self.callout.find(|&(_, length)| length + 1 == chain).map(|(it, _)| it.0);
                if let Some(callout) = Callout::reached_at(chain).or(going) {
                    self.callout.add((callout, chain));
                }
            }
            Event::Boss { deed, at } => self.show_deed(deed, at),
            Event::PowerUsed(bird) => self.show_power(bird),
            Event::BirdFreed { at, species } => {
                particles.burst(&particles::FEATHERS, at, plumage(species));
                self.pop_up(format!("+1 {}", <&str>::from(species)), at, GOLD);
            }
            Event::BirdBatted(bird) => {
                particles.burst(&particles::FEATHERS, bird.body.centre, plumage(bird.species));
            }
            _ => {}
        }
    }

    fn show_deed(&mut self, deed: Deed, at: Vec2) {
        let (shake, word) = match deed {
            Deed::Warned => return,
            Deed::Hurt => (BLAST_SHAKE / 2.0, None),
            Deed::Attacked => (BLAST_SHAKE, None),
            Deed::Staggered => (BLAST_SHAKE, Some(tr!("boss-is-staggered"))),
            Deed::Enraged => (LOSS_SHAKE, Some(tr!("boss-is-enraged"))),
            Deed::Beaten => (2.0 * LOSS_SHAKE, Some(tr!("boss-is-beaten"))),
        };
        self.shake = self.shake.max(shake);
        self.particles.burst(
            &particles::SHOCKWAVE,
            at,
            if deed == Deed::Attacked { CORAL } else { GOLD },
        );
        self.particles.burst(&particles::SPARKS, at, GOLD);
        if let Some(word) = word {
            self.particles.burst(&particles::FIREBALL, at, GOLD);
            self.pop_up(word, at + vec2(0.0, 70.0), GOLD);
        }
    }

    fn show_power(&mut self, Bird { species, body, .. }: Bird) {
        let burst = match species {
            Species::Penguin => &particles::SHOCKWAVE,
            Species::Owl | Species::Duck => &particles::SPARKS,
            Species::Chick | Species::Chicken | Species::Parrot => &particles::RIPPLE,
        };
        self.particles.burst(burst, body.centre, plumage(species).mixed(CREAM, 0.4));
    }

    /// A pop-up moves up out of the way of a young one, so that both can be read.
    fn pop_up(&mut self, text: String, mut at: Vec2, colour: Color) {
        const ROOM: Vec2 = vec2(90.0, 36.0);
        while self
            .popups
            .iter()
            .any(|(old, age)| age < 0.3 && FloatRect::around(old.at, ROOM).contains(at))
        {
            at.y -= ROOM.y / 2.0;
        }
        self.popups.add(Popup { text, at, colour });
    }
}
