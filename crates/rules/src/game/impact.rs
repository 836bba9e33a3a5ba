//! What a ball's hit means in any game, once the resolver has done the physics.

use physics::collision::Cell;

use super::ball::Ball;
use super::event::Event;
use super::flight::{Hit, Obstacle};
use super::paddle::Paddle;
use super::seat::SeatId;

/// What is left for a game's own rules to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Impact {
    /// `offset` is where on the paddle, from -1 to 1.
    Return {
        seat: SeatId,
        offset: f32,
    },
    Brick(Cell),
    WeakPoint,
    /// Off anything that it cannot harm.
    Bounce,
}

/// Reports `hit` in `events`. A mere touch, which only pushed the ball out, is no impact.
pub fn handle_hit<'a>(
    hit: &Hit,
    ball: &Ball,
    paddle_of: impl Fn(SeatId) -> &'a Paddle,

    events: &mut Vec<Event>,
) -> Option<Impact> {
    let (at, contact) = (hit.point(), hit.contact);
    events.push(Event::Contact {
        ball: hit.ball,
        incoming: hit.incoming,
        obstacle: contact.shape,
        manifold: contact.manifold,
    });
    match contact.what {
        Obstacle::Paddle(seat) if paddle_of(seat).returns(hit, ball) => {
            events.push(Event::PaddleHit { at });
            let offset = paddle_of(seat).offset_of(hit.ball.centre);
            return Some(Impact::Return { seat, offset });
        }
        Obstacle::Paddle(_) => return None,
        _ if !hit.bounced() => return None,
        Obstacle::Brick(cell) => return Some(Impact::Brick(cell)),
        Obstacle::WeakPoint => return Some(Impact::WeakPoint),
        Obstacle::Bumper(bumper) => events.push(Event::BumperHit { at, bumper }),
        Obstacle::Hide | Obstacle::Wall | Obstacle::Ball => events.push(Event::WallHit { at }),
    }
    Some(Impact::Bounce)
}
