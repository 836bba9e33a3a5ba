//! A whole Pong on the game's own collision code: `cargo run --example bounce`.
//!
//! W and S move the left paddle, and Up and Down the right. `docs/collisions.md` starts here.

use std::collections::HashSet;

use physics::collision::{Block, Body, Shape, resolve, substeps};
use physics::geometry::{Circle, Vec2, Vector, vec2};
use sfml::SfResult;
use sfml::graphics::{
    CircleShape, Color, FloatRect, RenderTarget, RenderWindow, Shape as _, Transformable,
};
use sfml::system::Clock;
use sfml::window::{Event, Key, Style};

/// Lengths are in pixels, and speeds in pixels per second.
const FIELD: Vec2 = vec2(960.0, 540.0);
const PADDLE_SIZE: Vec2 = vec2(16.0, 100.0);
const PADDLE_SPEED: f32 = 520.0;
const BRICK_SIZE: Vec2 = vec2(56.0, 24.0);
const OBSTACLE: Circle = Circle::new(vec2(480.0, 400.0), 44.0);
const SERVE: Body = Body { centre: vec2(480.0, 250.0), velocity: vec2(380.0, 130.0), radius: 9.0 };
/// The least share of the ball's speed that carries it towards a paddle.
const LEAST_PROGRESS: f32 = 0.5;
/// In seconds, before each serve.
const SERVE_WAIT: f32 = 1.0;
/// In seconds. A fixed step makes the bounces the same at any frame rate.
const TICK: f32 = 1.0 / 120.0;
const KEYS: [(Key, Key); 2] = [(Key::W, Key::S), (Key::Up, Key::Down)];

struct Game {
    ball: Body,
    paddles: [Block; 2],
    walls: [Block; 2],
    bricks: Vec<Block>,
    score: [u32; 2],
    /// Seconds until the ball moves.
    wait: f32,
}

impl Game {
    fn new() -> Self {
        let block = |x, y, size| Block::new(FloatRect::from_vecs(vec2(x, y), size));
        let brick = |index| block(240.0 + 60.0 * index as f32, 90.0, BRICK_SIZE);
        Self {
            ball: SERVE,
            paddles: [30.0, FIELD.x - 46.0].map(|x| block(x, 220.0, PADDLE_SIZE)),
            walls: [-90.0, FIELD.y - 10.0].map(|y| block(0.0, y, vec2(FIELD.x, 100.0))),
            bricks: (0..8).map(brick).collect(),
            score: [0, 0],
            wait: SERVE_WAIT,
        }
    }

    fn step(&mut self, held: &HashSet<Key>) {
        for (paddle, (up, down)) in self.paddles.iter_mut().zip(KEYS) {
            let push = f32::from(held.contains(&down)) - f32::from(held.contains(&up));
            let corner = paddle.bounds().position();
            // It stops short of the walls by more than a ball, so that it never crushes one.
            let y = (corner.y + push * PADDLE_SPEED * TICK).clamp(30.0, FIELD.y - 130.0);
            paddle.move_to(vec2(corner.x, y));
        }
        if self.wait > 0.0 {
            self.wait -= TICK;
            return;
        }
        // A fast ball moves in several short steps, so that it cannot jump over a paddle.
        let steps = substeps(self.ball.velocity.length() * TICK, self.ball.radius);
        for _ in 0..steps {
            self.ball.centre += self.ball.velocity * (TICK / f32::from(steps));
            self.collide();
        }
        keep_crossing(&mut self.ball.velocity);
        self.keep_score();
    }

    fn collide(&mut self) {
        let ball = &mut self.ball;
        for block in self.paddles.iter().chain(&self.walls) {
            bounce(ball, block.shape());
        }
        bounce(ball, Shape::Round(OBSTACLE));
        self.bricks.retain(|brick| !bounce(ball, brick.shape()));
    }

    fn keep_score(&mut self) {
        if !(0.0..FIELD.x).contains(&self.ball.centre.x) {
            self.score[usize::from(self.ball.centre.x < 0.0)] += 1;
            // The serve goes towards whoever missed.
            let way = vec2(self.ball.velocity.x.signum(), 1.0);
            self.ball = Body { velocity: SERVE.velocity.cwise_mul(way), ..SERVE };
            self.wait = SERVE_WAIT;
        }
    }

    fn draw(&self, window: &mut RenderWindow) {
        window.clear(Color::BLACK);
        for block in self.paddles.iter().chain(&self.walls).chain(&self.bricks) {
            window.draw(block.rectangle());
        }
        for (circle, colour) in [(OBSTACLE, Color::CYAN), (self.ball.circle(), Color::YELLOW)] {
            let mut disc = CircleShape::new(circle.radius, 32);
            disc.set_position(circle.centre - vec2(circle.radius, circle.radius));
            disc.set_fill_color(colour);
            window.draw(&disc);
        }
        window.display();
    }
}

/// Bounces `ball` off `obstacle`, and says whether they touched.
fn bounce(ball: &mut Body, obstacle: Shape) -> bool {
    // Overlap and manifold: which way is out, and how far?
    let Some(manifold) = obstacle.contact(ball.circle()) else { return false };
    // Push out along the normal, and reflect if the ball is approaching.
    resolve(ball, manifold);
    true
}

/// A corner can send the ball straight up and down, where nobody could reach it again.
fn keep_crossing(velocity: &mut Vec2) {
    let speed = velocity.length();
    if velocity.x.abs() < LEAST_PROGRESS * speed {
        let rise = (1.0 - LEAST_PROGRESS * LEAST_PROGRESS).sqrt();
        *velocity = vec2(LEAST_PROGRESS.copysign(velocity.x), rise.copysign(velocity.y)) * speed;
    }
}

fn main() -> SfResult<()> {
    let size = (FIELD.x as u32, FIELD.y as u32);
    let mut window = RenderWindow::new(size, "Bounce", Style::CLOSE, &Default::default())?;
    window.set_framerate_limit(60);
    let (mut game, mut held) = (Game::new(), HashSet::new());
    let (mut clock, mut unplayed) = (Clock::start()?, 0.0);
    loop {
        while let Some(event) = window.poll_event() {
            match event {
                Event::Closed | Event::KeyPressed { code: Key::Escape, .. } => return Ok(()),
                Event::KeyPressed { code, .. } => _ = held.insert(code),
                Event::KeyReleased { code, .. } => _ = held.remove(&code),
                Event::LostFocus => held.clear(),
                _ => {}
            }
        }
        // After a stall the game slows down, and does not race to catch up.
        unplayed += clock.restart().as_seconds().min(0.1);
        while unplayed >= TICK {
            game.step(&held);
            unplayed -= TICK;
        }
        window.set_title(format!("Bounce   {} : {}", game.score[0], game.score[1]).as_str());
        game.draw(&mut window);
    }
}
