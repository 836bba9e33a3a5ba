//! The level as it is being drawn: its cells, its warnings, the mirrors and the hand.

use language::tr;
use physics::collision::Cell;
use physics::geometry::{Bounds, vec2};
use rules::game::breakout::tuning::DROP_SIZE;
use rules::level::layout::ROW_HEIGHT;
use rules::level::{Bumper, DropKind, Level, Tile};
use sfml::graphics::{Color, FloatRect};

use super::board::{self, Guide, Handle, Layer, Tool};
use super::layout::{BOARD, CAMERA};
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

pub fn draw(canvas: &mut Canvas, workspace: &Workspace) {
    let (level, theme) = (workspace.level(), workspace.theme());
    canvas.outline(BOARD.grown(1.5), 3.0, theme.accent.mixed(INK, 0.55));
    canvas.through(CAMERA, |canvas| {
        draw_cells(canvas, level, theme.accent);
        let opacity = if workspace.board.layer == Layer::Drops { BEHIND_DROPS } else { 1.0 };
        canvas.faded(opacity, |canvas| draw_level(canvas, level, theme));
        draw_warnings(canvas, level);
        for (cell, tile) in level.tiles.iter() {
            if let Some(kind) = tile.drop {
                draw_drop(canvas, workspace, cell, kind, tile.brick.map_or(GHOST, |_| 1.0));
            }
        }
        draw_movers(canvas, workspace);
        draw_mirrors(canvas, workspace);
        if let Some(bumper) = workspace.board.chosen(level) {
            draw_ring(canvas, level, bumper, GOLD);
        }
    });
    if level.boss.is_none()
        && level.bumpers.is_empty()
        && level.tiles.iter().all(|(_, tile)| *tile == Tile::default())
    {
        draw_invitation(canvas);
    }
}

/// Where the hand is, and what a press would do there.
pub fn draw_hand(canvas: &mut Canvas, workspace: &Workspace) {
    let (level, board) = (workspace.level(), &workspace.board);
    let bounds = |cell| level.tiling().bounds_of(cell);
    let (cell, colour) = (board.cell(level), if board.tool == Tool::Erase { CORAL } else { GOLD });
    canvas.through(CAMERA, |canvas| {
        match (board.grip(), board.layer) {
            (Some(Handle::Rectangle { from, .. }), _) => {
                let (a, b) = (bounds(from), bounds(cell));
                let corner = vec2(a.left.min(b.left), a.top.min(b.top));
                let far = vec2(a.right().max(b.right()), a.bottom().max(b.bottom()));
                canvas.outline(FloatRect::from_vecs(corner, far - corner), 2.0, CREAM);
            }
            (Some(_), Layer::Bumpers) => return,
            (None, Layer::Bumpers) => draw_bumper_ghosts(canvas, workspace, colour),
            (Some(_), _) => {}
            (None, _) => draw_ghosts(canvas, workspace, cell),
        }
        if board.layer != Layer::Bumpers || board.guide != Guide::Pointer {
            canvas.outline(bounds(cell), 4.0, INK);
            canvas.outline(bounds(cell), 2.0, colour);
        }
    });
}

/// The level's own rows are lit. Those below can be painted too, and are only hinted at.
fn draw_cells(canvas: &mut Canvas, level: &Level, accent: Color) {
    let (tiling, hair) = (level.tiling(), 1.0 / CAMERA.zoom);
    let depth = level.tiles.rows() as f32 * ROW_HEIGHT;
    canvas.rectangle(FloatRect::new(0.0, 0.0, GRID.x, depth), INK.mixed(accent, 0.1));
    let below = FloatRect::new(0.0, depth, GRID.x, GRID.y - depth);
    canvas.rectangle(below, INK.mixed(Color::BLACK, 0.35));
    let colour = MIST.faded(0.1);
    for column in 1..tiling.columns {
        let x = column as f32 * tiling.cell_size.x;
        let is_middle = 2 * column == tiling.columns;
        let colour = if is_middle { MIST.faded(0.25) } else { colour };
        canvas.rectangle(FloatRect::new(x, 0.0, hair, depth), colour);
        canvas.rectangle(FloatRect::new(x, depth, hair, GRID.y - depth), colour.faded(0.45));
    }
    for row in 1..tiling.rows {
        let colour = if row <= level.tiles.rows() { colour } else { colour.faded(0.45) };
        canvas.rectangle(FloatRect::new(0.0, row as f32 * ROW_HEIGHT, GRID.x, hair), colour);
    }
}

/// Small, unless drops are what is being painted.
fn draw_drop(canvas: &mut Canvas, workspace: &Workspace, cell: Cell, kind: DropKind, opacity: f32) {
    let area = workspace.level().tiling().bounds_of(cell);
    let wanted: f32 = if workspace.board.layer == Layer::Drops { 0.92 } else { 0.62 };
    let scale = wanted.min(area.width / DROP_SIZE.x);
    canvas.icon(drop_art(kind), area.centre(), scale, Color::WHITE.faded(opacity));
}

fn draw_warnings(canvas: &mut Canvas, level: &Level) {
    for cell in level.warnings().into_iter().flat_map(|warning| warning.cells) {
        let area = level.tiling().bounds_of(cell);
        canvas.outline(area.grown(-1.5), 2.0, CORAL);
        // The sign must not hide a drop, nor the bumper that is to blame.
        let is_in_use = level.bumper_circles().any(|circle| circle.contains(area.centre()));
        if level.tiles[cell].drop.is_none() && !is_in_use {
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
    let middle = vec2(GRID.x, workspace.level().tiles.rows() as f32 * ROW_HEIGHT) / 2.0;
    if mirror.left_right {
        canvas.line(vec2(middle.x, 0.0), vec2(middle.x, GRID.y), 2.0, colour);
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
        if image.fault(rules::level::layout::tiling(level.tiles.columns())).is_none()
            && !images.contains(&image)
        {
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
