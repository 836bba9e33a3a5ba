//! Changes to a level's bumpers, which always leave them where a level file allows.

use physics::collision::Tiling;
use rules::level::layout::ROW_HEIGHT;
use rules::level::{BUMPER_RADII, Bumper, Level, MAX_BUMPERS};

/// In rows of the first scale.
pub const RADIUS_STEP: f32 = 0.25;
/// Positions are whole hundredths of a cell, so that the file stays easy to read.
const PLACES: f32 = 100.0;

/// The lines that painting is mirrored in: the middles of the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mirror {
    pub left_right: bool,
    pub top_bottom: bool,
}

impl Mirror {
    /// `point` and its reflections, which may coincide. `flipped` is it with both parts reflected.
    pub fn images<T: Copy>(self, point: (T, T), flipped: (T, T)) -> [(T, T); 4] {
        let x = if self.left_right { flipped.0 } else { point.0 };
        let y = if self.top_bottom { flipped.1 } else { point.1 };
        [point, (x, point.1), (point.0, y), (x, y)]
    }
}

/// The nearest bumper to `wanted` that such a grid allows.
pub fn allowed(wanted: Bumper, tiling: Tiling) -> Bumper {
    let fineness = fineness(tiling);
    let radius =
        wanted.radius.clamp(BUMPER_RADII.start() * fineness, BUMPER_RADII.end() * fineness);
    let within = |place: f32, margin: f32, cells: usize| {
        let margin = (margin * PLACES).ceil();
        (place * PLACES).round().clamp(margin, cells as f32 * PLACES - margin) / PLACES
    };
    let half_width = radius * tiling.cell_size.y / tiling.cell_size.x;
    let (x, y) =
        (within(wanted.x, half_width, tiling.columns), within(wanted.y, radius, tiling.rows));
    Bumper { x, y, radius }
}

/// Its rows, to one of the first scale.
pub fn fineness(tiling: Tiling) -> f32 {
    (ROW_HEIGHT / tiling.cell_size.y).round()
}

/// Takes away `bumper` and its reflections.
pub fn remove(level: &mut Level, bumper: Bumper, mirror: Mirror) {
    let images = images(level, bumper, mirror);
    level.bumpers.retain(|&other| !images.iter().any(|&image| is_same(image, other)));
}

/// Adds the nearest allowed bumper to `wanted`, and its reflections while there is room.
pub fn add(level: &mut Level, wanted: Bumper, mirror: Mirror) -> Bumper {
    let tiling = level.tiling();
    let bumper = allowed(wanted, tiling);
    for image in images(level, bumper, mirror) {
        let is_new = !level.bumpers.iter().any(|&other| is_same(image, other));
        if is_new && image.fault(tiling).is_none() && has_room(level) {
            level.bumpers.push(image);
        }
    }
    bumper
}

pub fn has_room(level: &Level) -> bool {
    level.bumpers.len() < MAX_BUMPERS && level.oncoming.is_none()
}

/// `bumper` itself comes first.
pub fn images(level: &Level, bumper: Bumper, mirror: Mirror) -> [Bumper; 4] {
    let flip = |place: f32, cells: usize| ((cells as f32 - place) * PLACES).round() / PLACES;
    let flipped = (flip(bumper.x, level.tiles.columns()), flip(bumper.y, level.tiles.rows()));
    mirror.images((bumper.x, bumper.y), flipped).map(|(x, y)| Bumper { x, y, ..bumper })
}

fn is_same(a: Bumper, b: Bumper) -> bool {
    [a.x - b.x, a.y - b.y, a.radius - b.radius].iter().all(|gap| gap.abs() < 0.75 / PLACES)
}
