//! Bricks and drops, and a level as it is before play.

use physics::collision::{Cell, Tiling};
use physics::geometry::{Bounds, Circle, Vec2, vec2};
use rules::level::layout::{FIELD, MAX_ROWS, ROW_HEIGHT};
use rules::level::{BossKind, DropKind, LAIR, Level, Mover};
use sfml::graphics::FloatRect;

use super::boss::draw_portrait;
use super::masonry::{Laid, draw_wall};
use super::piece;
use super::theme::{Theme, debris_colour};
use crate::ui::paint::palette::{INK, MIST};
use crate::ui::paint::{Art, Camera, Canvas, Shade};

/// The part of the field that a level can fill.
pub const GRID: Vec2 = vec2(FIELD.x, ROW_HEIGHT * MAX_ROWS as f32);
const HANGING: f32 = 6.0 * ROW_HEIGHT;
/// Of an oncoming wall, in its picture.
const FIRST_SIGHT: f32 = 20.0 * ROW_HEIGHT;
/// In pixels: a lower brick is not drawn as one, and the blocks that stand for it are at least this high.
const SMALLEST_BRICK: f32 = 3.0;
const SMALLEST_BLOCK: f32 = 1.5;

pub fn drop_art(kind: DropKind) -> Art {
    Art("drop", kind.spec().key)
}

/// The way that the middle of each mover goes.
pub fn draw_tracks(canvas: &mut Canvas, movers: impl Iterator<Item = Mover>, tiling: Tiling) {
    const STEPS: u8 = 24;
    for mover in movers {
        let place = |step: u8| {
            mover.area(tiling).centre() + mover.offset(tiling, f32::from(step) / f32::from(STEPS))
        };
        (0..STEPS)
            .for_each(|step| canvas.line(place(step), place(step + 1), 3.0, MIST.faded(0.16)));
    }
}

/// Its bricks that are in this `part` of it, invisible ones too; and its bumpers and its boss.
pub fn draw_level(canvas: &mut Canvas, level: &Level, theme: Theme, part: FloatRect) {
    let tiling = level.tiling();
    draw_tracks(canvas, level.movers.iter().copied(), tiling);
    level.boss.into_iter().for_each(|boss| draw_portrait(canvas, boss, LAIR));
    if canvas.pixels_per_unit() * tiling.cell_size.y < SMALLEST_BRICK {
        draw_from_afar(canvas, level, theme, part);
    } else {
        let laid = |cell| {
            Some(Laid {
                cell,
                kind: level.tiles.get(cell)?.brick?,
                area: tiling.bounds_of(cell),
                light: 1.0,
            })
        };
        let bricks = Vec::from_iter(tiling.cells_under(part).filter_map(laid));
        draw_wall(canvas, &bricks, level.scale, theme, 0.0);
    }
    for circle in level.bumper_circles() {
        canvas.sprite(piece::bumper(circle));
    }
}

/// In blocks of flat colour, which are few however fine the level is.
fn draw_from_afar(canvas: &mut Canvas, level: &Level, theme: Theme, part: FloatRect) {
    let tiling = level.tiling();
    let stride =
        (SMALLEST_BLOCK / (canvas.pixels_per_unit() * tiling.cell_size.y)).ceil().max(1.0) as usize;
    let (rows, columns) = tiling.spans_under(part);
    for row in rows.step_by(stride) {
        let cells = columns.clone().step_by(stride).map(|column| Cell { row, column });
        let blocks =
            Vec::from_iter(cells.map(|cell| (cell, level.tiles.get(cell).and_then(|it| it.brick))));
        for run in blocks.chunk_by(|a, b| a.1 == b.1) {
            let (first, Some(kind)) = run[0] else { continue };
            let size = tiling.cell_size.cwise_mul(vec2(run.len() as f32, 1.0)) * stride as f32;
            let area = FloatRect::from_vecs(tiling.bounds_of(first).position(), size);
            canvas.rectangle(area, debris_colour(kind, theme.palette));
        }
    }
}

/// The rows that the level fills, in the middle of `area`. Of a long wall, they are those that come first.
pub fn draw_thumbnail(canvas: &mut Canvas, level: &Level, theme: Theme, area: FloatRect) {
    let height = level.scale.row_height();
    let has_bricks = |row: &usize| {
        (0..level.tiles.columns())
            .any(|column| level.tiles[Cell { row: *row, column }].brick.is_some())
    };
    let rows = || (0..level.tiles.rows()).filter(has_bricks);
    let ends = rows().next().into_iter().chain(rows().next_back());
    let pieces = (ends.map(|row| FloatRect::new(0.0, row as f32 * height, FIELD.x, height)))
        .chain(level.bumper_circles().map(Circle::bounds))
        .chain(level.boss.map(BossKind::range));
    let (top, bottom) = pieces.fold((GRID.y, ROW_HEIGHT), |(top, bottom), piece| {
        (piece.top.min(top), piece.bottom().max(bottom))
    });
    let top = match level.oncoming {
        Some(_) => (bottom - FIRST_SIGHT).max(0.0),
        // An arena hangs in the middle of the field, and the space above it is of no interest.
        None if (HANGING..bottom).contains(&top) => top,
        None => 0.0,
    };
    canvas.rounded(area, 6.0, INK.mixed(theme.accent, 0.06));
    let part = FloatRect::new(0.0, top, FIELD.x, bottom - top);
    let camera = Camera::fitting(part.size(), area.grown(-3.0));
    let camera = camera.shifted(vec2(0.0, -top * camera.zoom));
    canvas.through(camera, |canvas| draw_level(canvas, level, theme, part.grown(-1.0)));
}
