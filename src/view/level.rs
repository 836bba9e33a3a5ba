//! Bricks and drops, and a level as it is before play.

use physics::collision::Tiling;
use physics::geometry::{Bounds, Circle, Vec2, vec2};
use rules::level::layout::{FIELD, MAX_ROWS, ROW_HEIGHT};
use rules::level::{BossKind, DropKind, LAIR, Level, Mover};
use sfml::graphics::FloatRect;

use super::boss::draw_portrait;
use super::masonry::{Laid, draw_wall};
use super::piece;
use super::theme::Theme;
use crate::ui::paint::palette::{INK, MIST};
use crate::ui::paint::{Art, Camera, Canvas, Shade};

/// The part of the field that a level can fill.
pub const GRID: Vec2 = vec2(FIELD.x, ROW_HEIGHT * MAX_ROWS as f32);
const HANGING: f32 = 6.0 * ROW_HEIGHT;
/// Of an oncoming wall, in its picture.
const FIRST_SIGHT: f32 = 20.0 * ROW_HEIGHT;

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

/// Its bricks, invisible ones too, its bumpers and its boss.
pub fn draw_level(canvas: &mut Canvas, level: &Level, theme: Theme) {
    draw_tracks(canvas, level.movers.iter().copied(), level.tiling());
    level.boss.into_iter().for_each(|boss| draw_portrait(canvas, boss, LAIR));
    draw_wall(canvas, &Vec::from_iter(first_sight(level)), level.scale, theme, 0.0);
    for circle in level.bumper_circles() {
        canvas.sprite(piece::bumper(circle));
    }
}

/// The rows that the level fills, in the middle of `area`.
pub fn draw_thumbnail(canvas: &mut Canvas, level: &Level, theme: Theme, area: FloatRect) {
    let bricks = first_sight(level).map(|brick| brick.area);
    let pieces = bricks
        .chain(level.bumper_circles().map(Circle::bounds))
        .chain(level.boss.map(BossKind::range));
    let (top, bottom) = pieces.fold((GRID.y, ROW_HEIGHT), |(top, bottom), piece| {
        (piece.top.min(top), piece.bottom().max(bottom))
    });
    // An arena hangs in the middle of the field, and the space above it is of no interest.
    let top = if (HANGING..bottom).contains(&top) { top } else { 0.0 };
    canvas.rounded(area, 6.0, INK.mixed(theme.accent, 0.06));
    let camera = Camera::fitting(vec2(FIELD.x, bottom - top), area.grown(-3.0));
    let camera = camera.shifted(vec2(0.0, -top * camera.zoom));
    canvas.through(camera, |canvas| draw_level(canvas, level, theme));
}

/// Of a long wall, only the part that comes first.
fn first_sight(level: &Level) -> impl Iterator<Item = Laid> {
    let tiling = level.tiling();
    let hidden = level
        .oncoming
        .map_or(0.0, |_| (level.tiles.rows() as f32 * tiling.cell_size.y - FIRST_SIGHT).max(0.0));
    let laid = level.bricks().map(move |(cell, kind)| {
        let area = tiling.bounds_of(cell);
        Laid { cell, kind, area: FloatRect { top: area.top - hidden, ..area }, light: 1.0 }
    });
    laid.filter(|brick| brick.area.top >= 0.0)
}
