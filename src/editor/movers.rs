//! Changes to a level's movers. The last in its list is the chosen one, and all stay valid.

use language::tr;
use physics::collision::Cell;
use rules::level::{LAP_SECONDS, Level, MAX_MOVERS, Mover, Path};
use sfml::system::Vector2;

/// For a new mover's lap.
const USUAL_SECONDS: f32 = 6.0;
/// In cells of the first scale, and in laps.
const PATH_STEP: f32 = 0.5;
const START_STEP: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dial {
    Across,
    Down,
    Circle,
    Seconds,
    Start,
}

impl Dial {
    pub const ALL: [Self; 5] = [Self::Across, Self::Down, Self::Circle, Self::Seconds, Self::Start];

    pub fn name(self) -> String {
        match self {
            Self::Across => tr!("dial-across"),
            Self::Down => tr!("dial-down"),
            Self::Circle => tr!("dial-circle"),
            Self::Seconds => tr!("dial-seconds"),
            Self::Start => tr!("dial-start"),
        }
    }

    pub fn of(self, mover: Mover) -> f32 {
        match (self, mover.path) {
            (Self::Across, Path::Slide { across: value, .. })
            | (Self::Down, Path::Slide { down: value, .. })
            | (Self::Circle, Path::Circle { radius: value }) => value,
            (Self::Across | Self::Down | Self::Circle, _) => 0.0,
            (Self::Seconds, _) => mover.seconds,
            (Self::Start, _) => mover.start,
        }
    }
}

/// Makes a mover of the rectangle with these corners, in place of any that it touches. A single
/// cell of a mover only chooses that one.
pub fn enclose(level: &mut Level, [a, b]: [Cell; 2]) {
    if let Some(index) = level.movers.iter().position(|mover| a == b && mover.holds(a)) {
        return level.movers[index..].rotate_left(1);
    }
    let corner = Cell { row: a.row.min(b.row), column: a.column.min(b.column) };
    let bottom = (a.row.max(b.row) + 1).min(level.tiles.rows());
    let (columns, rows) = (a.column.abs_diff(b.column) + 1, bottom.saturating_sub(corner.row));
    let fineness = level.scale.number() as f32;
    let ways = [(2.0, 0.0), (-2.0, 0.0), (0.0, 2.0), (0.0, 0.0)]
        .map(|(across, down)| Path::Slide { across: across * fineness, down: down * fineness });
    let movers =
        ways.map(|path| Mover { corner, columns, rows, path, seconds: USUAL_SECONDS, start: 0.0 });
    if let Some(mover) = movers.into_iter().find(|&mover| fits(level, mover)) {
        level.movers.retain(|other| !other.shares_cells_with(mover));
        level.movers.extend((level.movers.len() < MAX_MOVERS).then_some(mover));
    }
}

/// A longer path takes a longer lap, if it must. One that would leave the field changes nothing.
pub fn turn(level: &mut Level, dial: Dial, steps: isize) {
    let Some(&old) = level.movers.last() else { return };
    let stepped = |size: f32| dial.of(old) + size * steps as f32;
    let path_step = PATH_STEP * level.scale.number() as f32;
    let slide = |across, down| Mover { path: Path::Slide { across, down }, ..old };
    let new = match dial {
        Dial::Across => slide(stepped(path_step), Dial::Down.of(old)),
        Dial::Down => slide(Dial::Across.of(old), stepped(path_step)),
        Dial::Circle => Mover { path: Path::Circle { radius: stepped(path_step) }, ..old },
        Dial::Seconds => Mover { seconds: stepped(1.0), ..old },
        Dial::Start => Mover { start: stepped(START_STEP).rem_euclid(1.0), ..old },
    };
    let mut slower = (0..*LAP_SECONDS.end() as u8)
        .map(|more| Mover { seconds: new.seconds + f32::from(more), ..new });
    if let Some(new) = slower.find(|&mover| fits(level, mover)) {
        level.movers.pop();
        level.movers.push(new);
    }
}

/// After the grid has changed size, and its picture has moved by `shift` columns.
pub fn refit(level: &mut Level, shift: isize) {
    let moved = level.movers.iter().filter_map(|&mover| shifted(mover, Vector2::new(shift, 0)));
    level.movers = moved.filter(|&mover| fits(level, mover)).collect();
}

/// `None` if that would take it past the left or the top of the grid.
pub fn shifted(mover: Mover, by: Vector2<isize>) -> Option<Mover> {
    let Cell { row, column } = mover.corner;
    let corner =
        Cell { row: row.checked_add_signed(by.y)?, column: column.checked_add_signed(by.x)? };
    Some(Mover { corner, ..mover })
}

pub fn fits(level: &Level, mover: Mover) -> bool {
    level.oncoming.is_none() && mover.fault(level.tiling(), level.tiles.rows()).is_none()
}
