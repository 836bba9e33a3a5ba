//! Who is ahead, beside a field that several people play on.

use language::tr;
use physics::geometry::{Bounds, vec2};
use rules::game::SeatId;
use rules::game::turns::Turns;
use rules::game::versus::{GOALS_TO_WIN, Versus};
use sfml::graphics::FloatRect;

use super::breakout_hud::{LEFT, MARGIN, RIGHT, draw_effects};
use super::credit::title;
use super::figures::{clock, grouped};
use super::hints::{self, Hint};
use super::tally;
use super::theme::seat_colour;
use crate::ui::paint::palette::{CREAM, GOLD, MIST, SLATE};
use crate::ui::paint::{Art, Canvas, Size, Type};

const ROOM: f32 = LEFT.width - 2.0 * MARGIN;
const PLAYER_HEIGHT: f32 = 156.0;
const EFFECTS_HEIGHT: f32 = 156.0;
const GAP: f32 = 10.0;
const LINE_HEIGHT: f32 = 32.0;
const ARENA: FloatRect = FloatRect { height: 122.0, ..LEFT };
pub const VERSUS_TALLY: FloatRect =
    FloatRect { top: ARENA.top + ARENA.height + GAP, height: tally::HEIGHT, ..LEFT };

/// `names` lists the bottom player first.
pub fn draw_versus(canvas: &mut Canvas, game: &Versus, names: &[String; 2], keys: &[Hint]) {
    let (arena, quiet) = (game.arena(), Type::QUIET.within(ROOM));
    canvas.panel(ARENA);
    let line = |y: f32| LEFT.position() + vec2(MARGIN, y);
    canvas.text(&title(arena), line(30.0), Type::new(Size::Body).within(ROOM));
    if !arena.author.is_empty() {
        canvas.text(&tr!("by-author", author = &arena.author), line(60.0), quiet);
    }
    canvas.text(&tr!("first-to", points = GOALS_TO_WIN), line(96.0), quiet);
    canvas.text(&clock(game.board().tick), line(96.0) + vec2(ROOM, 0.0), quiet.right_aligned());
    hints::draw_list(canvas, keys, LEFT);

    for end in SeatId::BOTH {
        let (top, effects_top) = match end {
            SeatId::SECOND => (RIGHT.top, RIGHT.top + PLAYER_HEIGHT + GAP),
            _ => (
                RIGHT.bottom() - PLAYER_HEIGHT,
                RIGHT.bottom() - PLAYER_HEIGHT - GAP - EFFECTS_HEIGHT,
            ),
        };
        let (goals, colour, middle) = (game.goals()[end.0], seat_colour(end), RIGHT.centre().x);
        canvas.panel(FloatRect { top, height: PLAYER_HEIGHT, ..RIGHT });
        let name = &names[end.0];
        canvas.text(
            name,
            vec2(middle, top + 24.0),
            Type::new(canvas.size_for(name, ROOM, [Size::Body, Size::Small]))
                .centred()
                .within(ROOM),
        );
        canvas.text(
            &goals.to_string(),
            vec2(middle, top + 82.0),
            Type::new(Size::Huge).coloured(colour).centred(),
        );
        for goal in 0..GOALS_TO_WIN {
            let place =
                vec2(middle + 22.0 * (goal as f32 - (GOALS_TO_WIN - 1) as f32 / 2.0), top + 136.0);
            canvas.icon(Art::DISC, place, 0.2, if goal < goals { colour } else { SLATE });
        }
        draw_effects(
            canvas,
            &game.board().seat(end).effects.0,
            FloatRect { top: effects_top, height: EFFECTS_HEIGHT, ..RIGHT },
        );
    }
}

/// Each player's score. Those who are out are grey.
pub fn draw_standings(canvas: &mut Canvas, game: &Turns, names: &[String]) {
    let height = game.runs().len() as f32 * LINE_HEIGHT + MARGIN;
    let panel = FloatRect { top: RIGHT.bottom() - height, height, ..RIGHT };
    canvas.panel(panel);
    for (player, run) in game.runs().iter().enumerate() {
        let colour = match run.board().lives {
            _ if player == game.player() => GOLD,
            0 => MIST,
            _ => CREAM,
        };
        let (start, style) = (
            panel.position() + vec2(MARGIN, MARGIN / 2.0 + (player as f32 + 0.5) * LINE_HEIGHT),
            Type::new(Size::Small).coloured(colour),
        );
        let taken = canvas.text(
            &grouped(run.board().points()),
            start + vec2(ROOM, 0.0),
            style.right_aligned(),
        );
        canvas.text(&names[player], start, style.within(ROOM - taken - GAP));
    }
}
