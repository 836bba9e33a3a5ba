//! All of the lobby but its buttons.

use language::tr;
use physics::geometry::{Bounds, vec2};
use rules::game::SeatId;
use sfml::graphics::{Color, FloatRect};

use super::{FIRST_DOOR_ROW, FIRST_OPTION, GAME_PANEL, GAME_ROW, MARGIN, PEOPLE_PANEL};
use crate::driver::{GameKind, Levels};
use crate::menus::doorway::Doorway;
use crate::menus::proposals::particulars;
use crate::net::{Offer, Partner, Room};
use crate::ui::paint::palette::{CORAL, CREAM, GOLD, MINT, MIST, SLATE};
use crate::ui::paint::{Art, Canvas, Shade, Size, Type};
use crate::ui::shell::Shell;
use crate::ui::widget::{column, draw_page};
use crate::view::level::draw_thumbnail;
use crate::view::theme::{Theme, seat_colour};
use crate::view::vignette::posters;

const PICTURE: FloatRect = FloatRect::new(80.0, 242.0, 200.0, 156.0);
const ABOUT: FloatRect = FloatRect { left: 296.0, width: 304.0, ..PICTURE };
const FIRST_SEAT: FloatRect = FloatRect::new(656.0, 120.0, 544.0, 50.0);
const LARGE_PICTURE: FloatRect = FloatRect { top: 242.0, height: 370.0, ..FIRST_SEAT };
/// Of a seat's row: the room for a name, and for how its player stands.
const NAME_ROOM: f32 = 220.0;
const STANDING_ROOM: f32 = 250.0;

pub fn draw(canvas: &mut Canvas, room: &Room, doorway: Option<&Doorway>, shell: &Shell) {
    draw_page(canvas, "court", &tr!("lobby-title"));
    [GAME_PANEL, PEOPLE_PANEL].into_iter().for_each(|area| canvas.panel(area));
    draw_seats(canvas, room, shell);
    let heading = Type::new(Size::Heading).coloured(GOLD).centred().within(GAME_ROW.width);
    match (room.offer(), doorway) {
        (Some(offer), Some(doorway)) => {
            draw_picture(canvas, offer, PICTURE);
            draw_about(canvas, offer, ABOUT);
            draw_doorway(canvas, doorway);
            if let GameKind::Breakout(..) = offer.spec.kind {
                let first = FloatRect { height: 24.0, ..column(FIRST_OPTION, 2) };
                draw_particulars(canvas, offer, first, shell);
            }
        }
        (Some(offer), None) => {
            canvas.text(&offer.title().translated(), GAME_ROW.centre(), heading);
            draw_picture(canvas, offer, LARGE_PICTURE);
            draw_about(canvas, offer, FloatRect { top: ABOUT.top + 12.0, ..GAME_ROW });
            draw_particulars(canvas, offer, FIRST_OPTION, shell);
        }
        (None, _) => _ = canvas.text(&tr!("lobby-receiving"), GAME_ROW.centre(), heading),
    }
}

fn draw_seats(canvas: &mut Canvas, room: &Room, shell: &Shell) {
    let readiness = |is_ready| {
        if is_ready { (tr!("lobby-ready"), MINT) } else { (tr!("lobby-not-ready"), MIST) }
    };
    let (own, other) = (room.seat(), room.seat().other());
    draw_seat(canvas, own, shell.settings().own_name(), readiness(room.is_ready()));
    match room.partner() {
        Some(Partner { name, awaited: Some(_), .. }) => {
            draw_seat(canvas, other, &name, (tr!("lobby-silent"), CORAL))
        }
        Some(Partner { name, is_ready, ping, .. }) => {
            draw_seat(canvas, other, &name, readiness(is_ready));
            if let Some(ping) = ping {
                let text = tr!("online-ping", milliseconds = ping.as_millis() as u64);
                let place = vec2(PEOPLE_PANEL.right(), 60.0);
                canvas.text(&text, place, Type::new(Size::Body).right_aligned().shadowed());
            }
        }
        None => {
            let area = column(FIRST_SEAT, other.0);
            canvas.rounded(area, 10.0, SLATE.faded(0.35));
            let style = Type::new(Size::Body).coloured(MIST).centred();
            canvas.text(&tr!("host-waiting"), area.centre(), style.within(area.width - MARGIN));
        }
    }
}

fn draw_seat(canvas: &mut Canvas, seat: SeatId, name: &str, (standing, colour): (String, Color)) {
    let (area, body) = (column(FIRST_SEAT, seat.0), Type::new(Size::Body));
    let level = |x| vec2(x, area.centre().y);
    canvas.rounded(area, 10.0, SLATE.faded(0.35));
    canvas.icon(Art::DISC, level(area.left + 26.0), 0.36, seat_colour(seat));
    let name = if name.is_empty() { tr!("name-none") } else { name.into() };
    canvas.text(&name, level(area.left + 50.0), body.coloured(CREAM).within(NAME_ROOM));
    let style = body.coloured(colour).right_aligned().within(STANDING_ROOM);
    canvas.text(&standing, level(area.right() - 16.0), style);
}

fn draw_picture(canvas: &mut Canvas, offer: &Offer, area: FloatRect) {
    match &offer.spec.kind {
        GameKind::Versus(Levels { pack, index }) => {
            let arena = pack.entries[*index].level.as_arena();
            draw_thumbnail(canvas, &arena, Theme::of(&arena, *index), area);
        }
        GameKind::Breakout(Levels { pack, index }, _) => {
            let level = &pack.entries[*index].level;
            draw_thumbnail(canvas, level, Theme::of(level, *index), area);
        }
        _ => posters::PONG.draw(canvas, area, 0.0),
    }
}

fn draw_about(canvas: &mut Canvas, offer: &Offer, area: FloatRect) {
    let about = match offer.spec.kind {
        GameKind::Versus(_) => tr!("together-versus"),
        GameKind::Breakout(..) => tr!("together-coop"),
        _ => tr!("together-pong"),
    };
    let style = Type::new(Size::Small).within(area.width).at_most(6);
    canvas.paragraph(&about, vec2(area.left, area.top + 14.0), style);
}

fn draw_particulars(canvas: &mut Canvas, offer: &Offer, first: FloatRect, shell: &Shell) {
    let style = Type::new(Size::Body);
    for (line, (label, value)) in particulars(offer, shell.settings()).into_iter().enumerate() {
        let area = column(first, line);
        let level = |x| vec2(x, area.centre().y);
        canvas.text(&label, level(area.left), style.coloured(MIST).within(area.width * 0.4));
        canvas.text(&value, level(area.right()), style.right_aligned().within(area.width * 0.58));
    }
}

fn draw_doorway(canvas: &mut Canvas, doorway: &Doorway) {
    let (invitation, room) = (doorway.invitation(), FIRST_DOOR_ROW.width);
    let (code, quiet) = (invitation.code.as_str(), Type::QUIET.centred().within(room));
    let line = |y: f32| vec2(PEOPLE_PANEL.centre().x, y);
    let large = Type::new(canvas.size_for(code, room, [Size::Title, Size::Body]));
    canvas.text(code, line(264.0), large.coloured(GOLD).centred().within(room));
    canvas.paragraph(&tr!("host-advice"), line(308.0), quiet.at_most(2));
    canvas.text(&invitation.to_string(), line(362.0), quiet.coloured(CREAM));
    let (remark, colour) = &doorway.remark;
    canvas.paragraph(&remark.translated(), line(546.0), quiet.coloured(*colour).at_most(4));
}
