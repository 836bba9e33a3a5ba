//! Bricks. Those of a fine wall are drawn a course at a time, as there are thousands.

use physics::collision::Cell;
use physics::geometry::{Bounds, Vec2};
use rules::level::layout::ROW_HEIGHT;
use rules::level::{BrickKind, Quirk, Scale};
use sfml::graphics::{Color, FloatRect};

use super::bird::head_of;
use super::theme::Theme;
use crate::ui::paint::palette::{CORAL, GOLD, INK};
use crate::ui::paint::{Art, Canvas, Shade, Sprite};

/// The ends of a brick's picture, which are never cropped, in units.
const BRICK_CAP: f32 = 6.0;
/// The picture of a course: its bricks, and its length in its own units.
const COURSE_BRICKS: usize = 16;
const COURSE_LENGTH: f32 = 240.0;
/// A brick that is wider than this, in units, has its own picture at any scale.
const WIDEST_FINE_BRICK: f32 = 32.0;
/// A bird's head fills so many units of its picture.
const HEAD_WIDTH: f32 = 30.0;

#[derive(Clone, Copy, Debug)]
pub struct Laid {
    pub cell: Cell,
    pub kind: BrickKind,
    pub area: FloatRect,
    /// From 0 in the dark to 1.
    pub light: f32,
}

pub fn draw_brick(canvas: &mut Canvas, kind: BrickKind, area: FloatRect, tint: Color) {
    canvas.bar(Art("brick", kind.spec().art), area, ROW_HEIGHT, BRICK_CAP, tint);
}

/// `bricks` come in reading order. Fuses smoulder as `glow` goes from 0 to 1.
pub fn draw_wall(canvas: &mut Canvas, bricks: &[Laid], scale: Scale, theme: Theme, glow: f32) {
    let is_fine = |brick: &Laid| scale > Scale::One && brick.area.width < WIDEST_FINE_BRICK;
    let follows = |a: &Laid, b: &Laid| {
        (a.kind, a.light, a.area.top) == (b.kind, b.light, b.area.top)
            && (b.area.left - a.area.right()).abs() < 0.01
            && !b.cell.column.is_multiple_of(COURSE_BRICKS)
    };
    for course in bricks.chunk_by(follows) {
        let first @ Laid { cell, kind, area, light } = course[0];
        let colour = match kind.spec().quirk {
            _ if !is_fine(&first) => None,
            Quirk::Explodes => {
                Some(CORAL.mixed(Color::WHITE, 0.15 + 0.75 * glow * f32::from(canvas.is_lively())))
            }
            Quirk::Holds(_) => Some(GOLD.mixed(INK, 0.6)),
            _ => kind.spec().paint.map(|_| theme.tint(kind)),
        };
        let Some(colour) = colour else {
            course
                .iter()
                .for_each(|it| draw_brick(canvas, kind, it.area, theme.tint(kind).faded(light)));
            continue;
        };
        let share =
            |bricks: usize| (cell.column % COURSE_BRICKS + bricks) as f32 / COURSE_BRICKS as f32;
        let area = FloatRect { width: area.width * course.len() as f32, ..area };
        canvas.course(
            Art("brick", "course"),
            COURSE_LENGTH,
            share(0)..share(course.len()),
            area,
            colour.faded(light),
        );
    }
    let marked = || {
        bricks.iter().filter(|it| {
            matches!(it.kind.spec().quirk, Quirk::Explodes | Quirk::Holds(_)) && is_fine(it)
        })
    };
    for &Laid { kind, area, light, .. } in marked() {
        let (centre, side): (Vec2, f32) =
            (area.centre(), area.width.max(area.height).min(2.0 * area.height));
        let pictures = kind
            .captive()
            .map_or([(Art::GLOW, 0.9, CORAL), (Art("fx", "spark"), 2.4, GOLD)], |it| {
                head_of(it).map(|art| (art, 1.15, Color::WHITE))
            });
        for (art, size, tint) in pictures {
            canvas.sprite(
                Sprite::new(art, centre)
                    .sized(size * side.round() / HEAD_WIDTH)
                    .tinted(tint.faded(light)),
            );
        }
    }
}
