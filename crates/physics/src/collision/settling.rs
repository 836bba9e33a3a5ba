//! The loop round the resolver: push out of the deepest contact, and test again.

use super::resolution::{Body, Contact, Response, deepest, resolve};
use super::shape::Shape;
use crate::geometry::{Circle, Vec2};

/// An inside corner needs two. A body that needs more than this is wedged.
const MAX_PUSHES: usize = 6;

/// A contact that has been resolved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit<T> {
    /// The ball as it overlapped.
    pub ball: Circle,
    /// Its velocity on the way in.
    pub incoming: Vec2,
    pub contact: Contact<T>,
    pub response: Response,
}

impl<T> Hit<T> {
    pub fn bounced(&self) -> bool {
        self.response == Response::Bounced
    }

    /// Where the two surfaces meet.
    pub fn point(&self) -> Vec2 {
        let manifold = self.contact.manifold;
        self.ball.centre - manifold.normal * (self.ball.radius - manifold.penetration)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Settled {
    Clear,
    /// Each push-out led into something else.
    Wedged,
}

/// Resolves contacts until `body` overlaps nothing. `near` gives the obstacles that a ball at
/// some place might touch, and `on_hit` is called after each push-out.
pub fn settle<T, I: Iterator<Item = (T, Shape)>>(
    body: &mut Body,
    near: impl Fn(Circle) -> I,
    mut on_hit: impl FnMut(&mut Body, Hit<T>),
) -> Settled {
    let mut pushes = 0;
    while let Some(contact) = deepest(body.circle(), near(body.circle())) {
        if pushes == MAX_PUSHES {
            return Settled::Wedged;
        }
        let (ball, incoming) = (body.circle(), body.velocity);
        let response = resolve(body, contact.manifold);
        on_hit(body, Hit { ball, incoming, contact, response });
        pushes += 1;
    }
    Settled::Clear
}
