//! The words on the left: how the open tab is used, and what is chosen on it.

use language::tr;
use physics::geometry::{Bounds, Circle, vec2};
use rules::level::layout::ROW_HEIGHT;
use rules::level::{BUMPER_RADII, Goal, MAX_BUMPERS, MAX_MOVERS};
use sfml::graphics::FloatRect;

use super::board::{Guide, Layer};
use super::command::Command;
use super::layout::{INSET, SHELF, ZOOM};
use super::palette::{FIRST_COUNT, FIRST_DIAL, chosen};
use super::tiles::{Ink, name_in};
use super::workspace::Workspace;
use crate::ui::paint::palette::{GOLD, SLATE};
use crate::ui::paint::{Canvas, Size, Type};
use crate::ui::widget::column;
use crate::view::piece;
use crate::view::theme::nature_colour;

/// Explains the swatch that has the focus, or else the chosen one.
pub fn draw(canvas: &mut Canvas, workspace: &Workspace, focused: Command) {
    let level = workspace.level();
    let about = if matches!(focused, Command::Ink(_)) { focused } else { chosen(workspace) };
    let (name, colour, help) = match about {
        Command::Ink(Ink::Brick(kind)) => {
            (name_in(level, kind), GOLD, kind.spec().family.help().translated())
        }
        Command::Ink(Ink::Drop(kind)) => {
            let nature = kind.spec().nature;
            (
                nature.label(kind.name()).translated(),
                nature_colour(nature),
                kind.help().translated(),
            )
        }
        Command::Boss => {
            if level.oncoming.is_some() {
                return advise(canvas, &tr!("editor-wall-alone"), column(FIRST_DIAL, 3).top);
            }
            advise(canvas, &tr!("editor-movers-advice"), column(FIRST_DIAL, 8).top);
            (
                tr!("editor-movers", count = level.movers.len(), most = MAX_MOVERS),
                GOLD,
                tr!("editor-movers-about"),
            )
        }
        Command::Goal => {
            let key = level.goal.key();
            let dials = match level.goal {
                Goal::Clear | Goal::Cages => 1,
                Goal::Returns(_) => 2,
                Goal::Hold(_) => 3,
            };
            advise(canvas, &tr!("editor-goal-{key}"), column(FIRST_DIAL, dials).top);
            return;
        }
        Command::Edit(_) => {
            let advice = if workspace.board.guide == Guide::Pointer {
                tr!("editor-select-by-mouse")
            } else {
                tr!("editor-select-by-keys")
            };
            return advise(canvas, &advice, column(FIRST_DIAL, 7).top);
        }
        _ => {
            draw_bumper_page(canvas, workspace);
            (
                tr!("editor-bumpers", count = level.bumpers.len(), most = MAX_BUMPERS),
                GOLD,
                tr!("editor-bumpers-about"),
            )
        }
    };
    if workspace.board.layer == Layer::Birds {
        let heading =
            tr!("editor-flock", count = level.flock.total(), most = level.scale.most_birds());
        canvas.text(
            &heading,
            FIRST_COUNT.position() + vec2(INSET, -22.0),
            Type::new(Size::Small).coloured(GOLD),
        );
    }
    let rule = FloatRect { top: SHELF.bottom() + 4.0, height: 2.0, ..SHELF };
    canvas.rectangle(rule, SLATE);
    let pen = rule.position() + vec2(INSET, 22.0);
    canvas.text(&name, pen, Type::new(Size::Small).coloured(colour));
    canvas.text(&help, pen + vec2(0.0, 24.0), Type::QUIET.within(SHELF.width - INSET));
}

fn advise(canvas: &mut Canvas, advice: &str, top: f32) {
    canvas.paragraph(
        advice,
        vec2(SHELF.left + INSET, top + 2.0 * INSET),
        Type::QUIET.within(SHELF.width - 2.0 * INSET),
    );
}

/// The next bumper at its true size, and how to handle one.
fn draw_bumper_page(canvas: &mut Canvas, workspace: &Workspace) {
    let advice = match workspace.board.guide {
        Guide::Pointer => tr!("editor-bumpers-by-mouse"),
        Guide::Keys => tr!("editor-bumpers-by-keys"),
        Guide::Pad => tr!("editor-bumpers-by-pad"),
    };
    let unit = ROW_HEIGHT * ZOOM;
    let reach = BUMPER_RADII.end() * unit + 3.0 * INSET;
    let centre = vec2(SHELF.centre().x, FIRST_DIAL.bottom() + reach);
    canvas.sprite(piece::bumper(Circle::new(centre, workspace.board.radius * unit)));
    advise(canvas, &advice, centre.y + reach);
}
