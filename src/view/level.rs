//! Bricks and drops, and a level as it is before play.

use physics::collision::{Cell, Tiling};
use physics::geometry::{Bounds, Circle, Vec2, vec2};
use rules::level::layout::{FIELD, MAX_ROWS, ROW_HEIGHT};
use rules::level::{BossKind, BrickKind, DropKind, LAIR, Level, Mover, Scale};
use sfml::graphics::FloatRect;

use super::boss::draw_portrait;
use super::masonry::{Laid, draw_wall};
use super::piece;
use super::theme::{Theme, debris_colour};
use crate::ui::paint::palette::{INK, MIST};
use crate::ui::paint::{Art, Camera, Canvas, Edges, Ink, Shade};

/// The part of the field that a level can fill.
pub const GRID: Vec2 = vec2(FIELD.x, ROW_HEIGHT * MAX_ROWS as f32);
const HANGING: f32 = 6.0 * ROW_HEIGHT;
/// Of an oncoming wall, in its picture.
const FIRST_SIGHT: f32 = 20.0 * ROW_HEIGHT;
/// In pixels. Fine bricks that are lower than the first are drawn as a mosaic. Those with a pattern are
/// drawn over it, if they are as high as the second and not too many.
const SMALLEST_FINE_BRICK: f32 = 9.0;
const SMALLEST_PATTERN: f32 = 4.0;
const MOST_PATTERNS: usize = 600;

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
    let pixels = canvas.pixels_per_unit() * tiling.cell_size.y;
    let is_mosaic = level.scale > Scale::One && pixels < SMALLEST_FINE_BRICK;
    if is_mosaic {
        draw_mosaic(canvas, level, theme, part);
    }
    if !is_mosaic || pixels >= SMALLEST_PATTERN {
        let laid = |cell| {
            let kind = level
                .tiles
                .get(cell)?
                .brick
                .filter(|it| !is_mosaic || it.spec().paint.is_none())?;
            Some(Laid { cell, kind, area: tiling.bounds_of(cell), light: 1.0 })
        };
        let bricks = Vec::from_iter(tiling.cells_under(part).filter_map(laid));
        if !is_mosaic || bricks.len() <= MOST_PATTERNS {
            draw_wall(canvas, &bricks, level.scale, theme, 0.0);
        }
    }
    for circle in level.bumper_circles() {
        canvas.sprite(piece::bumper(circle));
    }
}

/// As one picture with a pixel for each brick, which costs the same however many there are.
fn draw_mosaic(canvas: &mut Canvas, level: &Level, theme: Theme, part: FloatRect) {
    let tiling = level.tiling();
    let (rows, columns) = tiling.spans_under(part);
    let rows = rows.start..rows.end.min(level.tiles.rows());
    if rows.is_empty() || columns.is_empty() {
        return;
    }
    let size = vec2(columns.len() as f32, rows.len() as f32);
    let corner = tiling.bounds_of(Cell { row: rows.start, column: columns.start }).position();
    let area = FloatRect::from_vecs(corner, size.cwise_mul(tiling.cell_size));
    let is_tiny = canvas.pixels_per_unit() * tiling.cell_size.y < SMALLEST_PATTERN;
    let inks = Vec::from_iter(
        BrickKind::ALL.iter().map(|&kind| Ink::new(debris_colour(kind, theme.palette))),
    );
    canvas.layer(
        area,
        (columns.len(), rows.len()),
        size,
        if is_tiny { Edges::Soft } else { Edges::Sharp },
        |layer| {
            for (row, line) in level.tiles.lines().skip(rows.start).take(rows.len()).enumerate() {
                for (column, tile) in line[columns.clone()].iter().enumerate() {
                    tile.brick
                        .into_iter()
                        .for_each(|kind| layer.tint(column, row, inks[kind as usize], 1.0));
                }
            }
        },
    );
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
