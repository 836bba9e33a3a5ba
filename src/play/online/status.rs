//! What is drawn over a game on two machines: the ping, and word of the other player.

use std::time::Duration;

use language::tr;
use physics::geometry::{Bounds, Vec2, vec2};
use sfml::graphics::FloatRect;

use crate::ui::paint::palette::GOLD;
use crate::ui::paint::{CANVAS, Canvas, Size, Type};

const NEWS_PLACE: Vec2 = vec2(CANVAS.x / 2.0, 640.0);
const PADDING: Vec2 = vec2(28.0, 8.0);

pub fn draw_ping(canvas: &mut Canvas, ping: Duration, place: Vec2) {
    let text = tr!("online-ping", milliseconds = ping.as_millis() as u64);
    canvas.text(&text, place, Type::QUIET.right_aligned().shadowed());
}

pub fn draw_news(canvas: &mut Canvas, news: &str) {
    let size = vec2(canvas.text_width(news, Size::Body), Size::Body.line_height());
    canvas.panel(FloatRect::around(NEWS_PLACE, size + PADDING * 2.0));
    canvas.text(news, NEWS_PLACE, Type::new(Size::Body).coloured(GOLD).centred());
}
