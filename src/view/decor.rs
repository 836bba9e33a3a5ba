//! Everything on a field that is only for the eye. It follows a game tick by tick, through its
//! events, and remembers enough of the tick before to draw between the two.

use physics::flock::{Bird, Species};
use physics::geometry::{Bounds, Circle, Degrees, RIGHT, Vec2, Vector, ZERO};
use rules::game::ball::Ball;
use rules::game::birds::{BirdRules, Birds, Crosses};
use rules::game::paddle::Paddle;
use rules::game::{Deed, Event, Peril, Ticks};
use rules::level::{Palette, Scale};
use sfml::graphics::{Color, FloatRect};

use super::ball::Balls;
use super::bird::plumage;
use super::fading::{Fading, wobble};
use super::flock::FlockView;
use super::particles::{self, Particles};
use super::tally::rank_of;
use super::theme::{debris_colour, nature_colour};
use super::{piece, plain, whistle};
use crate::ui::clock::Between;
use crate::ui::paint::palette::{CORAL, CREAM, GOLD, MINT, SKY};
use crate::ui::paint::{Canvas, Shade};

/// In units.
const BLAST_SHAKE: f32 = 3.5;
const LOSS_SHAKE: f32 = 5.0;
const RECOIL: f32 = 4.0;

/// For each rank of a volley.
const VOLLEY_KICK: f32 = 1.4;
/// The share of a shake that is left after a tick.
const SHAKE_DECAY: f32 = 0.93;

#[derive(Clone, Debug)]
pub struct Decor {
    pub(super) balls: Balls,
    /// How long it has been following.
    pub(super) age: Ticks,
    /// Each paddle's centre at the tick before last and at the last.
    paddles: Vec<[Vec2; 2]>,
    particles: Particles,

    flashes: Fading<FloatRect>,
    bumps: Fading<usize>,
    recoils: Fading<Vec2>,
    pub(super) flock: FlockView,

    shake: f32,
    palette: Palette,
}

impl Decor {
    pub fn new<'a>(balls: &[Ball], paddles: impl IntoIterator<Item = &'a Paddle>) -> Self {
        let mut decor = Self {
            balls: Balls::default(),
            age: Ticks::ZERO,
            paddles: paddles.into_iter().map(|paddle| [paddle.centre(); 2]).collect(),
            particles: Particles::new(),

            flashes: Fading::new(0.2, 40),
            bumps: Fading::new(0.3, 16),
            recoils: Fading::new(0.25, 4),
            flock: FlockView::new(),

            shake: 0.0,
            palette: Palette::default(),
        };
        decor.balls.follow(balls, &[]);
        decor
    }

    pub fn at_scale(mut self, scale: Scale, crosses: Crosses) -> Self {
        self.flock.crosses = crosses;
        (self.flock.scale, self.particles.scale) = (scale, scale);
        self
    }

    pub fn painted(self, palette: Palette) -> Self {
        Self { palette, ..self }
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

        self.flashes.step();
        self.bumps.step();
        self.recoils.step();
        self.flock.follow(events);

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

    /// With the whistles of the `callers`.
    pub(super) fn draw_birds(
        &self,
        canvas: &mut Canvas,
        birds: &Birds,
        callers: &[(&Paddle, &BirdRules)],
        balls: &[Ball],
        between: Between,
    ) {
        for &(paddle, rules) in callers.iter().filter(|(paddle, _)| paddle.whistle.is_sounding()) {
            let gathered = birds.gathering(paddle, rules);
            whistle::draw_heading(canvas, paddle, rules.drill, gathered, balls);
            whistle::draw_call(canvas, paddle, gathered.centre, self.age);
        }
        let calls = Vec::from_iter(
            callers.iter().filter_map(|(paddle, rules)| birds.called_by(paddle, rules)),
        );
        self.flock.draw(canvas, birds, &calls, &self.balls, between);
    }

    /// What goes over the bricks and under the ball.
    pub(super) fn draw_effects(&self, canvas: &mut Canvas) {
        if canvas.is_lively() {
            for (&area, age) in self.flashes.iter() {
                canvas.rounded(area, 4.0, Color::WHITE.faded(0.6 * (1.0 - age)));
            }
            self.particles.draw(canvas);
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
            Event::BrickHit { area, kind } if self.flock.scale == Scale::One => {
                self.flashes.add(area);
                particles.scatter(&particles::CHIPS, area, debris_colour(kind, self.palette));
            }
            Event::BrickDestroyed { area, kind, .. } => {
                particles.scatter(&particles::SHARDS, area, debris_colour(kind, self.palette))
            }
            Event::BrickPassed { area } => particles.scatter(&particles::SHARDS, area, CORAL),
            Event::LifeLost { to: Peril::Wall } => self.shake = 2.0 * LOSS_SHAKE,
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
            }
            Event::Peck { at } => particles.burst(&particles::CHIPS, at, CREAM),
            Event::VolleyLoosed { at, birds } => {
                particles.burst(&particles::SHOCKWAVE, at, GOLD.faded(0.6));
                self.shake = self.shake.max(VOLLEY_KICK / 2.0 * rank_of(birds) as f32);
            }
            Event::Volley { birds, bricks, .. } => {
                self.shake = self.shake.max(VOLLEY_KICK * rank_of(birds.max(bricks)) as f32)
            }
            Event::Slam { at } => {
                particles.burst(&particles::SPARKS, at, GOLD);
                self.shake = self.shake.max(BLAST_SHAKE);
            }
            Event::Boss { deed, at } => self.show_deed(deed, at),
            Event::PowerUsed(bird) => self.show_power(bird),
            Event::BirdFreed { at, species } => {
                particles.burst(&particles::FEATHERS, at, plumage(species));
            }
            Event::BirdHit { bird, .. } | Event::BirdBatted(bird) => {
                particles.burst(&particles::FEATHERS, bird.body.centre, plumage(bird.species));
            }
            _ => {}
        }
    }

    fn show_deed(&mut self, deed: Deed, at: Vec2) {
        let shake = match deed {
            Deed::Warned => return,
            Deed::Hurt => BLAST_SHAKE / 2.0,
            Deed::Attacked | Deed::Staggered => BLAST_SHAKE,
            Deed::Enraged => LOSS_SHAKE,
            Deed::Beaten => 2.0 * LOSS_SHAKE,
        };
        self.shake = self.shake.max(shake);
        self.particles.burst(
            &particles::SHOCKWAVE,
            at,
            if deed == Deed::Attacked { CORAL } else { GOLD },
        );
        self.particles.burst(&particles::SPARKS, at, GOLD);
        if let Deed::Staggered | Deed::Enraged | Deed::Beaten = deed {
            self.particles.burst(&particles::FIREBALL, at, GOLD);
        }
    }

    fn show_power(&mut self, Bird { species, body, .. }: Bird) {
        let burst = match species {
            Species::Penguin => &particles::FLOP,
            Species::Owl | Species::Duck => &particles::SPARKS,
            Species::Chick | Species::Chicken | Species::Parrot => &particles::RIPPLE,
        };
        self.particles.burst(burst, body.centre, plumage(species).mixed(CREAM, 0.4));
    }
}
