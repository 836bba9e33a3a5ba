//! Where the picker's parts lie on the canvas.

use sfml::graphics::FloatRect;

use super::listing::Filter;
use crate::ui::widget::{BACK_BUTTON, PAGER, SHEET, column, row};

const COLUMNS: usize = 3;
const ROWS: usize = 10;
pub const PER_PAGE: usize = COLUMNS * ROWS;

const TABS: FloatRect = FloatRect { width: 744.0, height: 36.0, ..SHEET };
pub const SEARCH: FloatRect = FloatRect { left: PAGER.left, width: PAGER.width, ..TABS };
pub const LIST: FloatRect = FloatRect { top: 152.0, height: 482.0, ..TABS };
pub const PREVIEW: FloatRect = FloatRect { top: LIST.top, height: LIST.height, ..SEARCH };
/// For the buttons beside Back.
pub const FOOT: FloatRect = FloatRect { left: 408.0, width: 812.0, ..BACK_BUTTON };
/// From a panel's edge to what it holds.
pub const MARGIN: f32 = 16.0;

pub fn tabs() -> impl Iterator<Item = (Filter, FloatRect)> {
    let tab = |(index, shelf)| (shelf, row(TABS, index, Filter::ALL.len()));
    Filter::ALL.into_iter().enumerate().map(tab)
}

/// They run down the columns.
pub fn tile(place: usize) -> FloatRect {
    row(column(FloatRect { height: 41.0, ..LIST }, place % ROWS), place / ROWS, COLUMNS)
}

/// The end of a tile that makes its pack a favourite.
pub fn star(tile: FloatRect) -> FloatRect {
    FloatRect { width: 34.0, ..tile }
}

/// The end of a tile that offers to restore or remove its pack.
pub fn more(tile: FloatRect) -> FloatRect {
    const WIDTH: f32 = 32.0;
    FloatRect { left: tile.left + tile.width - WIDTH, width: WIDTH, ..tile }
}
