//! The laws. Overlaps are measured afresh here, so that a fault in `collision` cannot hide.

use physics::collision::Body;
use physics::geometry::{Bounds, Circle, Vector};
use sfml::graphics::FloatRect;

use crate::game::breakout::Breakout;
use crate::game::pong::{Pong, court};
use crate::game::{Event, Game, Scene};

/// The deepest that a ball may be in a solid or a wall, in units...
const BALL_DEPTH: f32 = 0.5;
/// ...and a bird, which the flock behind it may press.
const BIRD_DEPTH: f32 = 1.0;
/// The share of its speed that a ball may gain or lose to rounding in a tick.
const SPEED_ROUNDING: f32 = 1e-4;
/// How far past the field a side with no wall is taken to end.
const OPEN: f32 = 100.0;

pub type Verdict = Result<(), String>;

pub fn hold_in_pong(scene: &Scene) -> Verdict {
    let room = FloatRect::new(-OPEN, 0.0, scene.field.x + 2.0 * OPEN, scene.field.y);
    nothing_overlaps(scene, &scene.paddles, room, court::SKY)
}

pub fn hold_in_breakout(game: &Breakout, scene: &Scene) -> Verdict {
    let paddles =
        Vec::from_iter(game.seats.iter().filter_map(|it| Some(it.solid_paddle()?.bounds())));
    let top = if game.seats.iter().any(|it| it.paddle.lane.facing.y > 0.0) { -OPEN } else { 0.0 };
    let room = FloatRect::new(0.0, top, scene.field.x, scene.field.y + OPEN - top);
    nothing_overlaps(scene, &paddles, room, game.birds.flock.bounds())
}

impl Pong {
    pub(in crate::game) fn assert_sound(&self) {
        assert_eq!(hold_in_pong(&self.scene()), Ok(()));
    }
}

impl Breakout {
    pub(in crate::game) fn assert_sound(&self) {
        assert_eq!(hold_in_breakout(self, &self.scene()), Ok(()));
    }
}

/// Balls keep to the `room` and birds to the `sky`, out of every solid, and no number is NaN.
fn nothing_overlaps(
    scene: &Scene,
    paddles: &[FloatRect],
    room: FloatRect,
    sky: FloatRect,
) -> Verdict {
    if let Some(paddle) = scene.paddles.iter().find(|paddle| !paddle.centre().length().is_finite())
    {
        return Err(format!("a paddle is at {paddle:?}"));
    }
    let birds = || scene.birds.iter().map(|bird| bird.body.circle());
    for ball in &scene.balls {
        stays_within(ball.body, room)?;
        is_clear("a ball", ball.body.circle(), scene, paddles, birds(), BALL_DEPTH)?;
    }
    for bird in &scene.birds {
        stays_within(bird.body, sky)?;
        is_clear("a bird", bird.body.circle(), scene, paddles, std::iter::empty(), BIRD_DEPTH)?;
    }
    Ok(())
}

pub fn birds_appear_in_the_clear(before: &Scene, after: &Scene) -> Verdict {
    for bird in after.birds.iter().filter(|new| before.birds.iter().all(|old| old.id != new.id)) {
        let others = (after.birds.iter().filter(|other| other.id != bird.id))
            .map(|other| other.body.circle())
            .chain(after.balls.iter().map(|ball| ball.body.circle()));
        is_clear("a new bird", bird.body.circle(), after, &after.paddles, others, 0.0)?;
    }
    Ok(())
}

/// Only a paddle changes the speed of a ball in flight.
pub fn speeds_are_kept(before: &Scene, after: &Scene, events: &[Event]) -> Verdict {
    for ball in &after.balls {
        let Some(old) = before.balls.iter().find(|old| old.id == ball.id) else { continue };
        let [was, is] = [old, ball].map(|ball| ball.body.velocity.length());
        let is_returned = events.iter().any(|event| match *event {
            Event::PaddleHit { at } => (at - ball.body.centre).length() < 6.0 * ball.body.radius,
            _ => false,
        });
        let was_flying = was > 0.0 && ball.held_at.is_none();
        if was_flying && !is_returned && (is - was).abs() > was * SPEED_ROUNDING {
            return Err(format!("{ball:?} went from {was} to {is} units a second"));
        }
    }
    Ok(())
}

fn stays_within(body: Body, area: FloatRect) -> Verdict {
    let is_inside = area.grown(BALL_DEPTH - body.radius).contains(body.centre);
    if is_inside && body.velocity.length().is_finite() {
        Ok(())
    } else {
        Err(format!("{body:?} has left {area:?}"))
    }
}

/// Whether `body` is at most `allowed` deep in each of the scene's fixed things and `others`.
fn is_clear(
    name: &str,
    body: Circle,
    scene: &Scene,
    paddles: &[FloatRect],
    others: impl Iterator<Item = Circle>,
    allowed: f32,
) -> Verdict {
    let nearest = |rect: &FloatRect| Circle::new(rect.nearest_to(body.centre), 0.0);
    let reach = body.bounds();
    let is_near = |rect: &&FloatRect| {
        // With no early exit, the compiler tests several at once.
        (rect.left < reach.right())
            & (reach.left < rect.right())
            & (rect.top < reach.bottom())
            & (reach.top < rect.bottom())
    };
    let rectangles =
        paddles.iter().chain(&scene.bricks).chain(&scene.movers).filter(is_near).map(nearest);
    let depth = |solid: Circle| solid.radius + body.radius - (solid.centre - body.centre).length();
    let mut solids = rectangles.chain(scene.rounds()).chain(others);
    match solids.find(|&solid| depth(solid) > allowed) {
        Some(solid) => Err(format!("{name}, {body:?}, is {} deep in {solid:?}", depth(solid))),
        None => Ok(()),
    }
}
