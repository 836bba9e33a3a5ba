//! The panel on the left: every brick and drop by name, the bumpers' size, the flock and motion.

use language::tr;
use physics::flock::Species;
use physics::geometry::{Bounds, Circle, vec2};
use rules::level::layout::ROW_HEIGHT;
use rules::level::{
    BUMPER_RADII, BrickKind, DropKind, Level, MAX_BUMPERS, MAX_MOVERS, MAX_STARTING_BIRDS,
};
use sfml::graphics::FloatRect;

use super::board::{Guide, Layer, Tool};
use super::button::Button;
use super::command::Command;
use super::layout::{CAMERA, INSET, PALETTE, top_row};
use super::movers::Dial;
use super::tiles::Ink;
use super::workspace::Workspace;
use crate::ui::paint::palette::{GOLD, SLATE};
use crate::ui::paint::{Canvas, Size, Type};
use crate::ui::widget::{Item, column, row};
use crate::view::bird::species_name;
use crate::view::figures::{decimal, exact};
use crate::view::piece;
use crate::view::theme::nature_colour;

const TABS: FloatRect = top_row(PALETTE);
const SHELF: FloatRect = FloatRect { top: TABS.top + 82.0, height: 468.0, ..TABS };
const SWATCH_GAP: f32 = 4.0;
/// A short list does not stretch its swatches beyond this stride.
const TALLEST: f32 = 45.0;
/// Over half, because the longest names are in it.
const FIRST_COLUMN_WIDTH: f32 = 167.0;
const SIZE_SLIDER: FloatRect = FloatRect { height: 36.0, ..SHELF };

const FIRST_COUNT: FloatRect = FloatRect { top: SHELF.top + 196.0, ..SIZE_SLIDER };

pub fn buttons(workspace: &Workspace) -> Vec<Button> {
    let names = [
        tr!("tab-bricks"),
        tr!("tab-drops"),
        tr!("tab-bumpers"),
        tr!("tab-birds"),
        tr!("tab-motion"),
    ];
    let tabs = Layer::ALL.into_iter().zip(names);
    let tabs = tabs.enumerate().map(|(index, (layer, name))| {
        let place =
            if index < 3 { row(TABS, index, 3) } else { row(column(TABS, 1), index - 3, 2) };
        Button::new(Command::Layer(layer), place, name)
    });
    let inks: Vec<(Ink, String)> = match workspace.board.layer {
        layer @ (Layer::Bricks | Layer::Birds) => {
            let name =
                |kind: BrickKind| kind.captive().map_or(kind.name().translated(), species_name);
            layer.bricks().into_iter().map(|it| (Ink::Brick(it), name(it))).collect()
        }
        Layer::Drops => {
            DropKind::ALL.iter().map(|&it| (Ink::Drop(it), it.name().translated())).collect()
        }
        Layer::Bumpers | Layer::Motion => Vec::new(),
    };
    let count = inks.len();
    let swatches = (inks.into_iter().enumerate())
        .map(|(index, (ink, name))| Button::new(Command::Ink(ink), swatch(index, count), name));
    tabs.chain(swatches).collect()
}

pub fn items(workspace: &Workspace) -> Vec<Item<Command>> {
    let (radius, (least, most)) = (workspace.board.radius, BUMPER_RADII.into_inner());
    let count = |(index, species): (usize, Species)| {
        let count = workspace.level().flock.count(species).to_string();
        Item::choice(
            Command::Flock(species),
            column(FIRST_COUNT, index),
            species_name(species),
            count,
        )
    };
    match workspace.board.layer {
        Layer::Bricks | Layer::Drops => Vec::new(),
        Layer::Bumpers => {
            let (share, shown) = ((radius - least) / (most - least), decimal(radius, 2));
            vec![Item::slider(Command::BumperSize, SIZE_SLIDER, tr!("editor-radius"), share, shown)]
        }
        Layer::Birds => Species::ALL.into_iter().enumerate().map(count).collect(),
        Layer::Motion => motion_items(workspace.level()),
    }
}

fn motion_items(level: &Level) -> Vec<Item<Command>> {
    let boss = level.boss.map_or_else(|| tr!("editor-no-boss"), |boss| boss.name().translated());
    let mut items = vec![
        Item::choice(Command::Boss, SIZE_SLIDER, "", boss),
        Item::choice(
            Command::Pace,
            column(SIZE_SLIDER, 1),
            tr!("editor-pace"),
            tr!("percent", percent = level.pace),
        ),
    ];
    if let Some(&mover) = level.movers.last() {
        items.extend(Dial::ALL.into_iter().enumerate().map(|(index, dial)| {
            Item::choice(
                Command::Dial(dial),
                column(FIRST_COUNT, index),
                dial.name(),
                exact(dial.of(mover)),
            )
        }));
    }
    items
}

/// What is chosen on the open tab.
pub fn chosen(workspace: &Workspace) -> Command {
    match workspace.board.layer {
        Layer::Bumpers => Command::BumperSize,
        Layer::Motion => Command::Boss,
        Layer::Bricks | Layer::Drops | Layer::Birds => {
            Command::Ink(workspace.board.ink(Tool::Paint))
        }
    }
}

/// Explains the swatch that has the focus, or else the chosen one.
pub fn draw(canvas: &mut Canvas, workspace: &Workspace, focused: Command) {
    let about = if matches!(focused, Command::Ink(_)) { focused } else { chosen(workspace) };
    let (name, colour, help) = match about {
        Command::Ink(Ink::Brick(kind)) => {
            (kind.name().translated(), GOLD, kind.spec().family.help().translated())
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
            let advice = tr!("editor-movers-advice");
            canvas.paragraph(
                &advice,
                column(SIZE_SLIDER, 2).position() + vec2(INSET, 18.0),
                Type::QUIET.within(SHELF.width - 2.0 * INSET),
            );
            (
                tr!("editor-movers", count = workspace.level().movers.len(), most = MAX_MOVERS),
                GOLD,
                tr!("editor-movers-about"),
            )
        }
        _ => {
            draw_bumper_page(canvas, workspace);
            let count = workspace.level().bumpers.len();
            (tr!("editor-bumpers", count, most = MAX_BUMPERS), GOLD, tr!("editor-bumpers-about"))
        }
    };
    if workspace.board.layer == Layer::Birds {
        let heading =
            tr!("editor-flock", count = workspace.level().flock.total(), most = MAX_STARTING_BIRDS);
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

/// The next bumper at its true size, and how to handle one.
fn draw_bumper_page(canvas: &mut Canvas, workspace: &Workspace) {
    let advice = match workspace.board.guide {
        Guide::Pointer => tr!("editor-bumpers-by-mouse"),
        Guide::Keys => tr!("editor-bumpers-by-keys"),
        Guide::Pad => tr!("editor-bumpers-by-pad"),
    };
    let unit = ROW_HEIGHT * CAMERA.zoom;
    let reach = BUMPER_RADII.end() * unit + 3.0 * INSET;
    let centre = vec2(SHELF.centre().x, SIZE_SLIDER.bottom() + reach);
    canvas.sprite(piece::bumper(Circle::new(centre, workspace.board.radius * unit)));
    let pen = vec2(SHELF.left + INSET, centre.y + reach + 2.0 * INSET);
    canvas.paragraph(&advice, pen, Type::QUIET.within(SHELF.width - 2.0 * INSET));
}

/// They run down two columns.
fn swatch(index: usize, count: usize) -> FloatRect {
    let rows = count.div_ceil(2);
    let stride = (SHELF.height / rows as f32).floor().min(TALLEST);
    let split = SHELF.left + FIRST_COLUMN_WIDTH;
    let (left, right) =
        if index < rows { (SHELF.left, split) } else { (split + SWATCH_GAP, SHELF.right()) };
    FloatRect::new(
        left,
        SHELF.top + (index % rows) as f32 * stride,
        right - left,
        stride - SWATCH_GAP,
    )
}
