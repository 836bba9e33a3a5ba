//! The solid pieces that more than one game has. Each fills exactly the shape that is hit.

use physics::geometry::Circle;
use rules::game::paddle;
use sfml::graphics::{Color, FloatRect};

use crate::ui::paint::{Art, Canvas, Sprite};

/// Measures of the pictures, in their own units.
const PADDLE_CAP: f32 = 12.0;
const BUMPER_RADIUS: f32 = 48.0;

pub fn draw_paddle(canvas: &mut Canvas, area: FloatRect, colour: Color) {
    canvas.bar(Art("piece", "paddle"), area, paddle::THICKNESS, PADDLE_CAP, colour);
}

pub fn bumper(circle: Circle) -> Sprite {
    Sprite::new(Art("piece", "bumper"), circle.centre).sized(circle.radius / BUMPER_RADIUS)
}
