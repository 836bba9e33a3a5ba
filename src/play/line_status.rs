//! What is drawn over a game on two machines: the ping, and word of the other player.

use std::time::Duration;

use language::tr;
use physics::geometry::{Bounds, Vec2, vec2};
use rules::game::AnyGame;
use sfml::graphics::FloatRect;

use crate::net::{Netplay, Room};
use crate::ui::paint::palette::GOLD;
use crate::ui::paint::{CANVAS, Canvas, Size, Type};

const NEWS_PLACE: Vec2 = vec2(CANVAS.x / 2.0, 640.0);
const PADDING: Vec2 = vec2(28.0, 8.0);

/// `name` is the other player's.
pub fn draw(
    canvas: &mut Canvas,
    line: &Netplay<AnyGame>,
    room: &Room,
    name: &str,
    ping_place: Vec2,
) {
    if let Some(ping) = room.partner().filter(|it| it.awaited.is_none()).and_then(|it| it.ping) {
        draw_ping(canvas, ping, ping_place);
    }
    let news = match line.have_asked_to_go_on() {
        _ if line.trouble().is_some() => tr!("online-gone", name),
        _ if room.is_silent() && !line.is_paused() => tr!("online-silent", name),
        [true, false] => tr!("online-waiting", name),
        [false, true] => tr!("online-wants-more", name),
        _ => return,
    };
    draw_news(canvas, &news);
}

fn draw_ping(canvas: &mut Canvas, ping: Duration, place: Vec2) {
    let text = tr!("online-ping", milliseconds = ping.as_millis() as u64);
    canvas.text(&text, place, Type::QUIET.right_aligned().shadowed());
}

fn draw_news(canvas: &mut Canvas, news: &str) {
    let style = canvas.enlarged(Type::new(Size::Body).coloured(GOLD).centred());
    let size = vec2(canvas.width_in(news, style), style.line_height());
    canvas.panel(FloatRect::around(NEWS_PLACE, size + PADDING * 2.0));
    canvas.text(news, NEWS_PLACE, style);
}
