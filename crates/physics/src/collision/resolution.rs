//! What happens once a manifold is known: push out, then reflect. The same for every pair.

use serde::{Deserialize, Serialize};

use super::manifold::Manifold;
use super::shape::Shape;
use crate::geometry::{Circle, Vec2};

/// Penetration that counts as touching, in units. A push-out leaves rounding errors below this.
pub const SLOP: f32 = 0.01;

/// A moving circle. The velocity is in units per second.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Body {
    pub centre: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
}

impl Body {
    pub fn circle(&self) -> Circle {
        Circle::new(self.centre, self.radius)
    }
}

/// An overlap with an obstacle, which the caller knows as `what`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact<T> {
    pub what: T,
    pub shape: Shape,
    pub manifold: Manifold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    Bounced,
    /// The body was already leaving, so it was only pushed out.
    Slid,
}

/// Pushes `body` out of a static obstacle, and reflects it if it is approaching.
///
/// Reflecting a body that is already leaving would turn it back in: the classic sticky ball.
pub fn resolve(body: &mut Body, manifold: Manifold) -> Response {
    body.centre += manifold.normal * manifold.penetration;
    let separating_speed = body.velocity.dot(manifold.normal);
    if separating_speed >= 0.0 {
        return Response::Slid;
    }
    body.velocity -= manifold.normal * (2.0 * separating_speed);
    Response::Bounced
}

/// The deepest contact, which is the one to resolve first; of equals, the earliest.
///
/// At the seam of two bricks it is the face under the ball. Pushing out of that also clears the
/// neighbour's corner, which would have sent the ball sideways.
pub fn deepest<T>(
    ball: Circle,
    obstacles: impl IntoIterator<Item = (T, Shape)>,
) -> Option<Contact<T>> {
    obstacles
        .into_iter()
        .filter_map(|(what, shape)| Some(Contact { what, shape, manifold: shape.contact(ball)? }))
        .filter(|contact| contact.manifold.penetration > SLOP)
        .reduce(
            |best, next| {
                if next.manifold.penetration > best.manifold.penetration { next } else { best }
            },
        )
}

/// How many equal steps cover `distance` with none over half a `radius`. A centre then never
/// crosses a surface, so nothing is thin enough to tunnel through.
pub fn substeps(distance: f32, radius: f32) -> u16 {
    (distance / (radius / 2.0)).ceil().max(1.0) as u16
}

#[cfg(test)]
mod tests {
    use sfml::graphics::FloatRect;

    use super::*;
    use crate::geometry::{UP, ZERO, vec2};

    const FLOOR: Manifold = Manifold { normal: UP, penetration: 2.0 };

    #[test]
    fn an_approaching_body_is_pushed_out_and_mirrored() {
        let mut body = Body { centre: ZERO, velocity: vec2(3.0, 4.0), radius: 8.0 };
        assert_eq!(resolve(&mut body, FLOOR), Response::Bounced);
        assert_eq!((body.centre, body.velocity), (vec2(0.0, -2.0), vec2(3.0, -4.0)));
    }

    #[test]
    fn a_leaving_body_keeps_its_velocity() {
        let mut body = Body { centre: ZERO, velocity: vec2(3.0, -4.0), radius: 8.0 };
        assert_eq!(resolve(&mut body, FLOOR), Response::Slid);
        assert_eq!((body.centre, body.velocity), (vec2(0.0, -2.0), vec2(3.0, -4.0)));
    }

    #[test]
    fn at_a_seam_the_face_comes_before_the_neighbours_corner() {
        let brick = |left| Shape::Rect(FloatRect::new(left, 0.0, 60.0, 20.0));
        let ball = Circle::new(vec2(62.0, -5.0), 8.0);
        let contact = deepest(ball, [("corner", brick(0.0)), ("face", brick(60.0))]).unwrap();
        assert_eq!((contact.what, contact.manifold.normal), ("face", UP));
    }

    #[test]
    fn no_step_is_over_half_a_radius() {
        assert_eq!([0.0, 4.0, 4.1, 40.0].map(|distance| substeps(distance, 8.0)), [1, 1, 2, 10]);
    }
}
