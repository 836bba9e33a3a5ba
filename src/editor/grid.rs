//! The level as it is being drawn: its cells, its warnings, the mirrors and the hand.

use language::tr;
use physics::collision::Cell;
use physics::geometry::{Bounds, vec2};
use rules::game::breakout::tuning::DROP_SIZE;
use rules::level::layout::ROW_HEIGHT;
use rules::level::{Bumper, DropKind, Level, Scale, Tile};
use sfml::graphics::{Color, FloatRect};

use super::board::{self, Guide, Handle, Layer, Tool};
use super::document::Review;
use super::layout::BOARD;
use super::tiles::Ink;
use super::workspace::Workspace;
use super::{bumpers, tiles};
use crate::ui::paint::palette::{CORAL, CREAM, GOLD, INK, MIST, SKY};
use crate::ui::paint::{Art, Canvas, Shade, Size, Sprite, Type};
use crate::view::level::{GRID, draw_level, drop_art};
use crate::view::masonry::draw_brick;
use crate::view::piece;

/// The opacity of what a press would add, and of a drop with no brick to fall from.
const GHOST: f32 = 0.55;
/// The opacity of the bricks while drops are being painted.
const BEHIND_DROPS: f32 = 0.65;
/// In pixels. Cells that are lower than this have fewer lines between them.
const CLOSEST_LINES: f32 = 9.0;

pub fn draw(canvas: &mut Canvas, workspace: &Workspace) {
    let (level, theme) = (workspace.level(), workspace.theme());
    canvas.outline(BOARD.grown(1.5), 3.0, theme.accent.mixed(INK, 0.55));
    let (review, visible) =
        (workspace.document.review(workspace.document.index()), workspace.board.view.visible());
    in_view(canvas, workspace, |canvas| {
        draw_cells(canvas, level, theme.accent, visible);
        let opacity =
            if workspace.board.open_tab() == Some(Layer::Drops) { BEHIND_DROPS } else { 1.0 };
        canvas.faded(opacity, |canvas| draw_level(canvas, level, theme, visible));
        draw_warnings(canvas, level, review, visible);
        for cell in level.tiling().cells_under(visible) {
            if let Some(&Tile { brick, drop: Some(kind) }) = level.tiles.get(cell) {
                draw_drop(canvas, workspace, cell, kind, brick.map_or(GHOST, |_| 1.0));
            }
        }
        if let Some(area) = workspace.board.selection.area(&workspace.document) {
            draw_marquee(canvas, area);
        }
        draw_movers(canvas, workspace);
        draw_mirrors(canvas, workspace);
        if let Some(bumper) = workspace.board.chosen(level) {
            draw_ring(canvas, level, bumper, GOLD);
        }
    });
    if level.is_all_wall()
        && review.counts.bricks + review.counts.drops == 0
        && workspace.board.grip().is_none()
    {
        draw_invitation(canvas);
    }
}

fn in_view(canvas: &mut Canvas, workspace: &Workspace, draw: impl FnOnce(&mut Canvas)) {
    canvas.clipped(BOARD, |canvas| {
        canvas.through(workspace.board.view.camera(), |canvas| draw(canvas))
    });
}

/// So many pixels, in the level's units at the present zoom.
fn pixels(canvas: &Canvas, count: f32) -> f32 {
    count / canvas.pixels_per_unit()
}

fn draw_marquee(canvas: &mut Canvas, area: FloatRect) {
    canvas.outline(area, pixels(canvas, 4.0), INK);
    canvas.outline(area, pixels(canvas, 2.0), CREAM);
}

/// Where the hand is, and what a press would do there.
pub fn draw_hand(canvas: &mut Canvas, workspace: &Workspace) {
    let (level, board) = (workspace.level(), &workspace.board);
    let bounds = |cell| level.tiling().bounds_of(cell);
    let (cell, colour) = (board.cell(level), if board.tool == Tool::Erase { CORAL } else { GOLD });
    in_view(canvas, workspace, |canvas| {
        match (board.grip(), board.layer) {
            (Some(Handle::Rectangle { from, .. } | Handle::Marking { from }), _) => {
                let (a, b) = (bounds(from), bounds(cell));
                let corner = vec2(a.left.min(b.left), a.top.min(b.top));
                let far = vec2(a.right().max(b.right()), a.bottom().max(b.bottom()));
                draw_marquee(canvas, FloatRect::from_vecs(corner, far - corner));
            }
            _ if board.tool == Tool::Select => {}
            (Some(_), Layer::Bumpers) => return,
            (None, Layer::Bumpers) => draw_bumper_ghosts(canvas, workspace, colour),
            (Some(_), _) => {}
            (None, _) => draw_ghosts(canvas, workspace, cell),
        }
        if board.open_tab() != Some(Layer::Bumpers) || board.guide != Guide::Pointer {
            canvas.outline(bounds(cell), pixels(canvas, 3.0), INK);
            canvas.outline(bounds(cell), pixels(canvas, 1.5), colour);
        }
    });
}

/// The level's own rows are lit. Those below can be painted too, and are only hinted at.
fn draw_cells(canvas: &mut Canvas, level: &Level, accent: Color, visible: FloatRect) {
    let (tiling, hair) = (level.tiling(), pixels(canvas, 1.0));
    let depth =
        (level.tiles.rows() as f32 * tiling.cell_size.y).clamp(visible.top, visible.bottom());
    let lit = FloatRect { height: depth - visible.top, ..visible };
    let below = FloatRect { top: depth, height: visible.bottom() - depth, ..visible };
    canvas.rectangle(lit, INK.mixed(accent, 0.1));
    canvas.rectangle(below, INK.mixed(Color::BLACK, 0.35));
    let is_crowded = tiling.cell_size.y < pixels(canvas, CLOSEST_LINES);
    let stride = if is_crowded { level.scale.number() } else { 1 };
    let ((rows, columns), colour) = (tiling.spans_under(visible), MIST.faded(0.1));
    for column in columns.filter(|column| column.is_multiple_of(stride)) {
        let left = column as f32 * tiling.cell_size.x;
        let colour = if 2 * column == tiling.columns { MIST.faded(0.25) } else { colour };
        canvas.rectangle(FloatRect { left, width: hair, ..lit }, colour);
        canvas.rectangle(FloatRect { left, width: hair, ..below }, colour.faded(0.45));
    }
    for row in rows.filter(|row| row.is_multiple_of(stride)) {
        let colour = if row <= level.tiles.rows() { colour } else { colour.faded(0.45) };
        canvas.rectangle(
            FloatRect { top: row as f32 * tiling.cell_size.y, height: hair, ..visible },
            colour,
        );
    }
}

/// Small, unless drops are what is being painted.
fn draw_drop(canvas: &mut Canvas, workspace: &Workspace, cell: Cell, kind: DropKind, opacity: f32) {
    let area = workspace.level().tiling().bounds_of(cell);
    let wanted: f32 = if workspace.board.layer == Layer::Drops { 0.92 } else { 0.62 };
    let scale = wanted.min(area.width / DROP_SIZE.x).min(wanted * area.height / ROW_HEIGHT * 2.0);
    canvas.icon(drop_art(kind), area.centre(), scale, Color::WHITE.faded(opacity));
}

fn draw_warnings(canvas: &mut Canvas, level: &Level, review: &Review, visible: FloatRect) {
    let tiling = level.tiling();
    for &cell in review.warnings.iter().flat_map(|warning| &warning.cells) {
        let area = tiling.bounds_of(cell);
        if visible.intersection(&area).is_none() {
            continue;
        } else if level.scale > Scale::One {
            canvas.rectangle(area, CORAL.faded(0.6));
            continue;
        }
        canvas.outline(area.grown(-1.5), 2.0, CORAL);
        // The sign must not hide a drop, nor the bumper that is to blame.
        let is_in_use = level.bumper_circles().any(|circle| circle.contains(area.centre()));
        if level.tiles.get(cell).is_some_and(|it| it.drop.is_none()) && !is_in_use {
            canvas.rectangle(area.grown(-3.0), INK.faded(0.45));
            canvas.icon(Art("ui", "warning"), area.centre(), 0.75, CREAM);
        }
    }
}

/// The chosen one also shows where its lap takes it.
fn draw_movers(canvas: &mut Canvas, workspace: &Workspace) {
    let (level, tiling) = (workspace.level(), workspace.level().tiling());
    level.movers.iter().for_each(|mover| canvas.outline(mover.area(tiling), 2.0, SKY));
    if let Some(mover) = level.movers.last().filter(|_| workspace.board.layer == Layer::Motion) {
        let area = mover.area(tiling);
        for share in [0.25, 0.5, 0.75] {
            canvas.outline(
                FloatRect::from_vecs(area.position() + mover.offset(tiling, share), area.size()),
                2.0,
                GOLD.faded(0.35),
            );
        }
        canvas.outline(area, 3.0, GOLD);
    }
}

fn draw_mirrors(canvas: &mut Canvas, workspace: &Workspace) {
    let (mirror, colour) = (workspace.board.mirror, SKY.faded(0.8));
    let (level, visible) = (workspace.level(), workspace.board.view.visible());
    let middle = vec2(GRID.x, level.tiles.rows() as f32 * level.scale.row_height()) / 2.0;
    if mirror.left_right {
        canvas.line(vec2(middle.x, visible.top), vec2(middle.x, visible.bottom()), 2.0, colour);
    }
    if mirror.top_bottom {
        canvas.line(vec2(0.0, middle.y), vec2(GRID.x, middle.y), 2.0, colour);
    }
}

fn draw_ghosts(canvas: &mut Canvas, workspace: &Workspace, cell: Cell) {
    let (level, board) = (workspace.level(), &workspace.board);
    if board.tool == Tool::Pick {
        return;
    }
    let mut images = tiles::images(level, cell, board.mirror).to_vec();
    images.sort();
    images.dedup();
    for image in images {
        let area = level.tiling().bounds_of(image);
        match board.ink(board.tool) {
            Ink::Brick(kind) => {
                draw_brick(canvas, kind, area, workspace.theme().tint(kind).faded(GHOST))
            }
            Ink::Drop(kind) => draw_drop(canvas, workspace, image, kind, GHOST),
            Ink::Motion => {}
            Ink::Nothing | Ink::NoDrop | Ink::NoMotion => canvas.rectangle(area, CORAL.faded(0.3)),
        }
    }
}

fn draw_bumper_ghosts(canvas: &mut Canvas, workspace: &Workspace, colour: Color) {
    let (level, board) = (workspace.level(), &workspace.board);
    if let Some(bumper) = board.touched(level) {
        return draw_ring(canvas, level, bumper, colour);
    }
    let next = board.next_bumper(level).filter(|_| board.tool.adds());
    let mut images = next.map_or(Vec::new(), |it| bumpers::images(level, it, board.mirror).into());
    while let Some(image) = images.pop() {
        if image.fault(level.tiling()).is_none() && !images.contains(&image) {
            let ghost = piece::bumper(image.circle(level.tiling()));
            canvas.sprite(ghost.tinted(Color::WHITE.faded(GHOST)));
        }
    }
}

fn draw_ring(canvas: &mut Canvas, level: &Level, bumper: Bumper, colour: Color) {
    let circle = bumper.circle(level.tiling());
    canvas.circle(circle.grown(2.0), 2.0, colour);
    let handle = Sprite::new(Art::DISC, board::handle(circle));
    canvas.sprite(handle.sized(0.27).tinted(INK));
    canvas.sprite(handle.sized(0.2).tinted(colour));
}

fn draw_invitation(canvas: &mut Canvas) {
    let at = vec2(BOARD.centre().x, BOARD.bottom() - 96.0);
    canvas.text(&tr!("editor-invitation"), at, Type::new(Size::Body).centred());
    canvas.text(&tr!("editor-invitation-note"), at + vec2(0.0, 32.0), Type::QUIET.centred());
}
