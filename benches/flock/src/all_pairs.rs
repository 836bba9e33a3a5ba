//! The obvious way: the flock's own narrow phase and bounce, tried on every pair.

use physics::collision::{Body, circle_circle};
use physics::flock::Flock;
use physics::geometry::Bounds;

use crate::scene::TICK_SECONDS;
use crate::timing::Contender;

/// Steps a copy of `flock`.
pub fn contender(flock: &Flock) -> Contender {
    let (bounds, bounce) = (flock.bounds(), flock.rules.bounce);
    let mut bodies: Vec<Body> = flock.birds().map(|bird| bird.body).collect();
    let step = move || {
        for body in &mut bodies {
            let free = body.centre + body.velocity * TICK_SECONDS;
            body.centre = bounds.grown(-body.radius).nearest_to(free);
            if body.centre.x != free.x {
                body.velocity.x = -body.velocity.x;
            }
            if body.centre.y != free.y {
                body.velocity.y = -body.velocity.y;
            }
        }
        let mut rest = bodies.as_mut_slice();
        while let [one, others @ ..] = rest {
            for other in others.iter_mut() {
                if let Some(manifold) = circle_circle(one.circle(), other.circle()) {
                    bounce.resolve(one, other, manifold);
                }
            }
            rest = others;
        }
    };
    Contender { name: "All pairs", threads: 1, birds: flock.len(), step: Box::new(step) }
}
