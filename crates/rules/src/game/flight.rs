//! Moves a ball through one tick among static obstacles. Every ball in every game goes this way.

use physics::collision::{self, Body, Cell, Settled, Shape, settle, substeps};
use physics::geometry::{Circle, Vector};

use super::seat::SeatId;
use super::time::TICK_SECONDS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Wall,
    Paddle(SeatId),
    Brick(Cell),
    Bumper(usize),
    /// Parts of a boss.
    Hide,
    WeakPoint,

    /// Solid only to birds: balls pass through one another.
    Ball,
}

pub type Hit = collision::Hit<Obstacle>;

/// Advances `body` by a tick. `near` gives the obstacles that a ball at some place might touch.
///
/// A ball that starts clear ends clear: a step that wedges it is taken back.
pub fn fly<I>(body: &mut Body, near: impl Fn(Circle) -> I) -> Vec<Hit>
where
    I: Iterator<Item = (Obstacle, Shape)>,
{
    let mut hits = Vec::new();
    let steps = substeps(body.velocity.length() * TICK_SECONDS, body.radius);
    for _ in 0..steps {
        let start = body.centre;
        body.centre += body.velocity * (TICK_SECONDS / f32::from(steps));
        if settle(body, &near, |_, hit| hits.push(hit)) == Settled::Wedged {
            body.centre = start;
        }
    }
    hits
}

/// Round obstacles, numbered in order.
pub fn bumpers(circles: &[Circle]) -> impl Iterator<Item = (Obstacle, Shape)> {
    circles
        .iter()
        .enumerate()
        .map(|(index, &circle)| (Obstacle::Bumper(index), Shape::Round(circle)))
}

#[cfg(test)]
mod tests {
    use physics::geometry::{Bounds, Degrees, UP, Vec2, vec2};
    use sfml::graphics::FloatRect;

    use super::*;

    /// Faster than any game lets a ball go.
    const TOP_SPEED: f32 = 2_000.0;

    fn brick(column: u8, row: u8) -> FloatRect {
        FloatRect::new(f32::from(column) * 60.0, f32::from(row) * 26.0, 60.0, 26.0)
    }

    /// The ball after `ticks`, and how often it bounced.
    fn throw(centre: Vec2, velocity: Vec2, rects: &[FloatRect], ticks: u32) -> (Body, usize) {
        let mut body = Body { centre, velocity, radius: 8.0 };
        let near = |_| rects.iter().map(|&rect| (Obstacle::Wall, Shape::Rect(rect)));
        let hits: Vec<_> = (0..ticks).flat_map(|_| fly(&mut body, near)).collect();
        (body, hits.iter().filter(|hit| hit.bounced()).count())
    }

    #[test]
    fn a_ball_at_top_speed_bounces_off_the_thinnest_brick() {
        let sliver = FloatRect::new(-2_000.0, 0.0, 4_000.0, 0.5);
        for start in 0..40 {
            for angle in [-60.0, -20.0, 0.0, 45.0] {
                let velocity = UP.rotated(Degrees(angle)) * TOP_SPEED;
                let (ball, bounces) =
                    throw(vec2(0.0, 50.0 + start as f32), velocity, &[sliver], 30);
                assert_eq!((ball.velocity, bounces), (vec2(velocity.x, -velocity.y), 1));
            }
        }
    }

    #[test]
    fn a_ball_at_top_speed_comes_straight_back_off_a_corner() {
        let velocity = vec2(-1.0, -1.0).direction_or(UP) * TOP_SPEED;
        let (ball, bounces) = throw(vec2(110.0, 76.0), velocity, &[brick(0, 0)], 10);
        assert_eq!(bounces, 1);
        assert!((ball.velocity + velocity).length() < 0.1, "{ball:?}");
    }

    #[test]
    fn the_seam_of_two_bricks_is_one_flat_face() {
        for offset in -60..=60 {
            for velocity in [vec2(0.0, -700.0), vec2(300.0, -600.0), vec2(-650.0, -280.0)] {
                let impact = vec2(60.0 + offset as f32 / 4.0, 34.0);
                let start = impact - velocity * (0.02 + offset as f32 * 1e-4);
                let (ball, bounces) = throw(start, velocity, &[brick(0, 0), brick(1, 0)], 8);
                assert_eq!((ball.velocity, bounces), (vec2(velocity.x, -velocity.y), 1));
            }
        }
    }

    #[test]
    fn an_inside_corner_reverses_both_axes_once_and_lets_nothing_slip_through() {
        // The two bricks touch only at (60, 26).
        let bricks = [brick(1, 0), brick(0, 1)];
        for offset in -16..=16 {
            let start =
                vec2(bricks[0].left + 30.0 + offset as f32 / 2.0, bricks[0].bottom() + 30.0);
            let (ball, bounces) = throw(start, vec2(-900.0, -900.0), &bricks, 10);
            assert_eq!((ball.velocity, bounces), (vec2(900.0, 900.0), 2), "{offset}");
        }
    }
}
