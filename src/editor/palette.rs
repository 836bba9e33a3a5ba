//! The controls on the left: the tabs, every brick and drop, the colours, and the dials of each tab.

use language::tr;
use physics::flock::Species;
use physics::geometry::{Bounds, vec2};
use rules::level::{BUMPER_RADII, BrickKind, DropKind, Goal, Level, Rgb};
use sfml::graphics::FloatRect;

use super::board::{Layer, Tool};
use super::button::Button;
use super::command::Command;
use super::layout::{CONTROL_HEIGHT, PALETTE, SHELF, top_row};
use super::movers::Dial;
use super::selection::Edit;
use super::tiles::Ink;
use super::workspace::Workspace;
use crate::ui::widget::{Item, column, row};
use crate::view::bird::species_name;
use crate::view::figures::{decimal, exact};

const TABS_IN_A_ROW: usize = 3;
const SWATCH_GAP: f32 = 4.0;
/// A short list does not stretch its swatches beyond this stride.
const TALLEST: f32 = 45.0;
/// Over half, because the longest names are in it.
const FIRST_COLUMN_WIDTH: f32 = 167.0;
/// The tab of bricks has the plain ones as chips, then the sliders for their colour, and then the rest.
const CHIPS_IN_A_ROW: usize = 5;
const CHIP_HEIGHT: f32 = 30.0;
const CHANNEL_HEIGHT: f32 = 28.0;
const CHANNELS_TOP: f32 = SHELF.top + 108.0;
const SPECIALS: FloatRect =
    FloatRect { top: SHELF.top + 212.0, height: SHELF.height - 212.0, ..SHELF };
pub const FIRST_DIAL: FloatRect = FloatRect { height: 36.0, ..SHELF };
pub const FIRST_COUNT: FloatRect = FloatRect { top: SHELF.top + 196.0, ..FIRST_DIAL };

pub fn buttons(workspace: &Workspace) -> Vec<Button> {
    let names = [
        tr!("tab-bricks"),
        tr!("tab-drops"),
        tr!("tab-bumpers"),
        tr!("tab-birds"),
        tr!("tab-motion"),
        tr!("tab-goal"),
    ];
    let tabs = Layer::ALL.into_iter().zip(names).enumerate().map(|(index, (layer, name))| {
        let place = row(
            column(top_row(PALETTE), index / TABS_IN_A_ROW),
            index % TABS_IN_A_ROW,
            TABS_IN_A_ROW,
        );
        Button::new(Command::Layer(layer), place, name)
    });
    let named = |kind: BrickKind| {
        (Ink::Brick(kind), kind.captive().map_or(kind.name().translated(), species_name))
    };
    let rest = match workspace.board.open_tab() {
        Some(Layer::Bricks) => {
            let (plain, special): (Vec<_>, _) =
                Layer::Bricks.bricks().into_iter().partition(|it| it.spec().paint.is_some());
            let chips = plain.into_iter().enumerate().map(|(index, kind)| chip(index, kind));
            chips.chain(swatches(special.into_iter().map(named).collect(), SPECIALS)).collect()
        }
        Some(Layer::Birds) => {
            swatches(Layer::Birds.bricks().into_iter().map(named).collect(), SHELF)
        }
        Some(Layer::Drops) => swatches(
            DropKind::ALL.iter().map(|&it| (Ink::Drop(it), it.name().translated())).collect(),
            SHELF,
        ),
        Some(Layer::Bumpers | Layer::Motion | Layer::Goal) => Vec::new(),
        None => (Edit::ALL.into_iter().map(Command::Edit).enumerate())
            .map(|(index, edit)| {
                Button::new(
                    edit,
                    column(FloatRect { height: CONTROL_HEIGHT, ..SHELF }, index),
                    edit.explanation(),
                )
            })
            .collect(),
    };
    tabs.chain(rest).collect()
}

pub fn items(workspace: &Workspace) -> Vec<Item<Command>> {
    let (level, board) = (workspace.level(), &workspace.board);
    let count = |(index, species): (usize, Species)| {
        let count = level.flock.count(species).to_string();
        Item::choice(
            Command::Flock(species),
            column(FIRST_COUNT, index),
            species_name(species),
            count,
        )
    };
    match board.open_tab() {
        None | Some(Layer::Drops) => Vec::new(),
        Some(Layer::Bricks) => channel_items(level.palette.colour(board.paint)),
        Some(Layer::Bumpers) => {
            let (least, most) = BUMPER_RADII.into_inner();
            let (share, shown) =
                ((board.radius - least) / (most - least), decimal(board.radius, 2));
            vec![Item::slider(Command::BumperSize, FIRST_DIAL, tr!("editor-radius"), share, shown)]
        }
        Some(Layer::Birds) => Species::ALL.into_iter().enumerate().map(count).collect(),
        Some(Layer::Motion) => motion_items(level),
        Some(Layer::Goal) => goal_items(level),
    }
}

/// What is chosen on the open tab.
pub fn chosen(workspace: &Workspace) -> Command {
    match workspace.board.open_tab() {
        None => Command::Edit(Edit::SelectAll),
        Some(Layer::Bumpers) => Command::BumperSize,
        Some(Layer::Motion) => Command::Boss,
        Some(Layer::Goal) => Command::Goal,
        Some(Layer::Bricks | Layer::Drops | Layer::Birds) => {
            Command::Ink(workspace.board.ink(Tool::Paint))
        }
    }
}

fn channel_items(Rgb(colour): Rgb) -> Vec<Item<Command>> {
    let names =
        [BrickKind::Red, BrickKind::Green, BrickKind::Blue].map(|it| it.name().translated());
    let slider = |(index, (name, value)): (usize, (String, u8))| {
        let top = CHANNELS_TOP + index as f32 * (CHANNEL_HEIGHT + SWATCH_GAP);
        let area = FloatRect { top, height: CHANNEL_HEIGHT, ..SHELF };
        Item::slider(
            Command::Channel(index),
            area,
            name,
            f32::from(value) / 255.0,
            format!("{value:02x}"),
        )
    };
    names.into_iter().zip(colour).enumerate().map(slider).collect()
}

fn motion_items(level: &Level) -> Vec<Item<Command>> {
    let boss = level.boss.map_or_else(|| tr!("editor-no-boss"), |boss| boss.name().translated());
    let pace = tr!("percent", percent = level.pace);
    let mut items = vec![
        Item::choice(Command::Boss, FIRST_DIAL, "", boss),
        Item::choice(Command::Pace, column(FIRST_DIAL, 1), tr!("editor-pace"), pace),
        wall_item(level),
    ];
    if let Some(&mover) = level.movers.last() {
        items.extend((3..).zip(Dial::ALL).map(|(line, dial)| {
            Item::choice(
                Command::Dial(dial),
                column(FIRST_DIAL, line),
                dial.name(),
                exact(dial.of(mover)),
            )
        }));
    }
    items
}

fn wall_item(level: &Level) -> Item<Command> {
    let speed = level
        .oncoming
        .map_or_else(|| tr!("editor-wall-still"), |speed| tr!("editor-wall-speed", speed));
    Item::choice(Command::Oncoming, column(FIRST_DIAL, 2), "", speed)
}

fn goal_items(level: &Level) -> Vec<Item<Command>> {
    let count = |label, count: u16| {
        Item::choice(Command::GoalCount, column(FIRST_DIAL, 1), label, count.to_string())
    };
    let mut items =
        vec![Item::choice(Command::Goal, FIRST_DIAL, "", level.goal.name().translated())];
    match level.goal {
        Goal::Clear | Goal::Cages => {}
        Goal::Returns(returns) => items.push(count(tr!("editor-returns"), returns)),
        Goal::Hold(seconds) => {
            items.extend([count(tr!("dial-seconds"), seconds), wall_item(level)])
        }
    }
    items
}

fn chip(index: usize, kind: BrickKind) -> Button {
    let top = SHELF.top + (index / CHIPS_IN_A_ROW) as f32 * (CHIP_HEIGHT + SWATCH_GAP);
    let area = row(
        FloatRect { top, height: CHIP_HEIGHT, ..SHELF },
        index % CHIPS_IN_A_ROW,
        CHIPS_IN_A_ROW,
    );
    Button::new(Command::Ink(Ink::Brick(kind)), area, String::new())
}

/// They run down two columns of `shelf`.
fn swatches(inks: Vec<(Ink, String)>, shelf: FloatRect) -> Vec<Button> {
    let rows = inks.len().div_ceil(2);
    let stride = (shelf.height / rows as f32).floor().min(TALLEST);
    let split = shelf.left + FIRST_COLUMN_WIDTH;
    let swatch = |(index, (ink, name)): (usize, (Ink, String))| {
        let (left, right) =
            if index < rows { (shelf.left, split) } else { (split + SWATCH_GAP, shelf.right()) };
        let corner = vec2(left, shelf.top + (index % rows) as f32 * stride);
        Button::new(
            Command::Ink(ink),
            FloatRect::from_vecs(corner, vec2(right - left, stride - SWATCH_GAP)),
            name,
        )
    };
    inks.into_iter().enumerate().map(swatch).collect()
}
