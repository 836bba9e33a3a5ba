//! Bricks and drops, and a level as it is before play.

use sfml::graphics::{Color, FloatRect};

use super::piece;
use super::theme::Theme;
use crate::geometry::{Bounds, Circle, Vec2, vec2};
use crate::level::layout::{FIELD, MAX_ROWS, ROW_HEIGHT};
use crate::level::{BrickKind, DropKind, Level};
use crate::ui::paint::palette::INK;
use crate::ui::paint::{Art, Camera, Canvas, Shade};

/// The part of the field that a level can fill.
pub const GRID: Vec2 = vec2(FIELD.x, ROW_HEIGHT * MAX_ROWS as f32);
/// The ends of a brick's picture, which are never cropped, in units.
const BRICK_CAP: f32 = 6.0;

pub fn draw_brick(canvas: &mut Canvas, kind: BrickKind, area: FloatRect, tint: Color) {
    canvas.bar(Art("brick", kind.spec().art), area, ROW_HEIGHT, BRICK_CAP, tint);
}

pub fn drop_art(kind: DropKind) -> Art {
    Art("drop", kind.spec().key)
}

/// Its bricks, invisible ones too, and its bumpers.
pub fn draw_level(canvas: &mut Canvas, level: &Level, theme: Theme) {
    for (cell, kind) in level.bricks() {
        draw_brick(canvas, kind, level.tiling().bounds_of(cell), theme.tint(kind));
    }
    for circle in level.bumper_circles() {
        canvas.sprite(piece::bumper(circle));
    }
}

/// The rows that the level fills, in the middle of `area`.
pub fn draw_thumbnail(canvas: &mut Canvas, level: &Level, theme: Theme, area: FloatRect) {
    let bricks = level.bricks().map(|(cell, _)| level.tiling().bounds_of(cell));
    let pieces = bricks.chain(level.bumper_circles().map(Circle::bounds));
    let depth = pieces.map(Bounds::bottom).fold(ROW_HEIGHT, f32::max);
    canvas.rounded(area, 6.0, INK.mixed(theme.accent, 0.06));
    let camera = Camera::fitting(vec2(FIELD.x, depth), area.grown(-3.0));
    canvas.through(camera, |canvas| draw_level(canvas, level, theme));
}
