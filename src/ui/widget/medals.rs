//! A row of medals.

use physics::geometry::{RIGHT, Vec2};
use rules::game::medal::{Medal, Medals};
use sfml::graphics::Color;

use crate::ui::paint::{Art, Canvas};

/// From one to the next, at their own size.
const STRIDE: f32 = 36.0;

/// Any that is not among the `medals` leaves an empty place.
pub fn draw_medals(canvas: &mut Canvas, medals: Medals, centre: Vec2, scale: f32) {
    for (medal, place) in Medal::ALL.into_iter().zip([-1.0, 0.0, 1.0]) {
        let art = match medal {
            _ if !medals.has(medal) => "medal-empty",
            Medal::Cleared => "medal-cleared",
            Medal::Flawless => "medal-flawless",
            Medal::UnderPar => "medal-par",
        };
        canvas.icon(Art("ui", art), centre + RIGHT * (place * STRIDE * scale), scale, Color::WHITE);
    }
}
