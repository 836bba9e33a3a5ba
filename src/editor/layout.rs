//! Where the editor's parts lie on the canvas.

use rules::level::layout::ROW_HEIGHT;
use sfml::graphics::FloatRect;

use crate::view::level::GRID;

/// Makes a row a whole 20 pixels in the usual window.
pub const ZOOM: f32 = 20.0 / ROW_HEIGHT;
pub const BOARD: FloatRect = FloatRect::new(366.0, 108.0, GRID.x * ZOOM, GRID.y * ZOOM);

/// Of a button or a field.
pub const CONTROL_HEIGHT: f32 = 32.0;
/// From a panel's edge to what it holds.
pub const INSET: f32 = 8.0;

pub const MENU_BAR: FloatRect = FloatRect::new(0.0, 0.0, 1280.0, 48.0);
pub const PALETTE: FloatRect = FloatRect::new(8.0, 56.0, 342.0, 622.0);
pub const WORKTOP: FloatRect = FloatRect::new(358.0, 56.0, 662.0, 622.0);
pub const LEVELS: FloatRect = FloatRect::new(1028.0, 56.0, 244.0, 446.0);
pub const SETUP: FloatRect = FloatRect::new(1028.0, 510.0, 244.0, 168.0);
pub const HINT_BAR: FloatRect = FloatRect::new(0.0, 686.0, 1280.0, 34.0);

/// Below the grid.
pub const CAPTIONS: FloatRect = FloatRect::new(BOARD.left, 638.0, BOARD.width, CONTROL_HEIGHT);
pub const FINDINGS: FloatRect = FloatRect::new(BOARD.left, 596.0, BOARD.width, 42.0);

/// Below the tabs of the palette.
pub const SHELF: FloatRect =
    FloatRect { top: PALETTE.top + 90.0, height: 468.0, ..top_row(PALETTE) };
pub const HINT_FIELD: FloatRect = FloatRect { top: SHELF.top + 260.0, height: 136.0, ..SHELF };

/// The first row of controls in `panel`.
pub const fn top_row(panel: FloatRect) -> FloatRect {
    FloatRect::new(panel.left + INSET, panel.top + INSET, panel.width - 2.0 * INSET, CONTROL_HEIGHT)
}
