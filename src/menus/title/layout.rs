//! Where the main menu's parts lie on the canvas. Nothing here depends on what has been saved.

use physics::geometry::{Bounds, Vec2, vec2};
use sfml::graphics::FloatRect;

use super::Door;
use crate::ui::widget::{column, row};

pub const LOGO: Vec2 = vec2(640.0, 60.0);
pub const DRAWER: FloatRect = FloatRect::new(60.0, 118.0, 768.0, 404.0);
pub const SET_ASIDE: FloatRect = FloatRect::new(240.0, 680.0, 800.0, 34.0);

const FIRST_GAME: FloatRect = FloatRect::new(60.0, 118.0, 376.0, 360.0);
const FIRST_EXTRA: FloatRect = FloatRect::new(60.0, 540.0, 572.0, 78.0);
const SMALL_ROW: FloatRect = FloatRect::new(190.0, 636.0, 900.0, 36.0);
const GAP: f32 = 16.0;
/// From a tile's edge to its picture.
const FRAME: f32 = 8.0;
const GAME_PICTURE_HEIGHT: f32 = 280.0;
const EXTRA_PICTURE_WIDTH: f32 = 230.0;
/// At the right of a tile's words, for the mark that it bears in focus.
const BADGE_ROOM: f32 = 56.0;

pub fn tile(door: Door) -> FloatRect {
    let (first, place) = match door {
        Door::Breakout | Door::Migration | Door::Pong => (FIRST_GAME, door as u8),
        Door::Together | Door::Aviary => (FIRST_EXTRA, door as u8 - Door::Together as u8),
    };
    FloatRect { left: first.left + f32::from(place) * (first.width + GAP), ..first }
}

pub fn picture(door: Door) -> FloatRect {
    let inner = tile(door).grown(-FRAME);
    if is_tall(door) {
        FloatRect { height: GAME_PICTURE_HEIGHT, ..inner }
    } else {
        FloatRect { width: EXTRA_PICTURE_WIDTH, ..inner }
    }
}

/// For its name and its caption: under the picture, or beside it.
pub fn words(door: Door) -> FloatRect {
    let (tile, picture) = (tile(door), picture(door));
    let corner = if is_tall(door) {
        vec2(picture.left + FRAME, picture.bottom())
    } else {
        vec2(picture.right() + GAP, tile.top + 2.0)
    };
    FloatRect::from_vecs(corner, vec2(tile.right() - BADGE_ROOM, tile.bottom() - 2.0) - corner)
}

/// Under a game's tile.
pub fn options(door: Door) -> FloatRect {
    FloatRect { top: tile(door).bottom() + FRAME, height: 36.0, ..tile(door) }
}

pub fn small(index: usize, count: usize) -> FloatRect {
    row(SMALL_ROW, index, count)
}

pub fn drawer_row(index: usize) -> FloatRect {
    column(FloatRect { height: 40.0, ..DRAWER.grown(-14.0) }, index)
}

fn is_tall(door: Door) -> bool {
    tile(door).height > GAME_PICTURE_HEIGHT
}
