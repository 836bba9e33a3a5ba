//! The bricks in play: where they stand, what they hold, and which are healing.

use sfml::graphics::FloatRect;

use crate::collision::{Block, Cell, Shape, Tiling};
use crate::game::flight::Obstacle;
use crate::game::{Event, Ticks};
use crate::geometry::{Bounds, Circle, Vec2};
use crate::level::{Armour, BrickKind, DropKind, Grid, Level, Reach};

#[derive(Clone, Debug, PartialEq)]
pub struct Brick {
    pub kind: BrickKind,
    /// The kind that it began as, which sets its points.
    pub origin: BrickKind,
    pub block: Block,
}

impl Brick {
    /// The ordinary hits that it would take, if it can be broken.
    pub fn hits_left(&self) -> usize {
        let worn = |kind: &BrickKind| match kind.spec().armour {
            Armour::WearsTo(worn) => Some(worn),
            Armour::Breaks | Armour::Steel | Armour::Wall => None,
        };
        std::iter::successors(Some(self.kind), worn).count()
    }
}

/// A healing brick, and the time until it regains a hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wound {
    pub cell: Cell,
    pub left: Ticks,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bricks {
    pub tiling: Tiling,
    /// The drops that have yet to fall.
    pub drops: Grid<Option<DropKind>>,
    /// A list beside the grid, so that a tick need not visit every brick.
    pub wounds: Vec<Wound>,
    cells: Grid<Option<Brick>>,
    /// A bit for each column that has a brick, row by row.
    filled: Vec<u32>,
    required: usize,
    healing: Ticks,
}

impl Bricks {
    /// A grid as wide as `tiling` with nothing on it. A wound takes `healing` to close.
    pub fn empty(tiling: Tiling, healing: Ticks) -> Self {
        Self {
            tiling,
            drops: Grid::from_fn(tiling.columns, tiling.rows, |_| None),
            wounds: Vec::new(),
            cells: Grid::from_fn(tiling.columns, tiling.rows, |_| None),
            filled: vec![0; tiling.rows],
            required: 0,
            healing,
        }
    }

    pub fn new(level: &Level, healing: Ticks) -> Self {
        let mut bricks = Self::empty(level.tiling(), healing);
        for (cell, tile) in level.tiles.iter() {
            bricks.drops[cell] = tile.drop;
            if let Some(kind) = tile.brick {
                bricks.put(cell, kind, kind);
            }
        }
        bricks
    }

    pub fn get(&self, cell: Cell) -> Option<&Brick> {
        self.cells.get(cell)?.as_ref()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Cell, &Brick)> {
        self.cells.iter().filter_map(|(cell, brick)| Some((cell, brick.as_ref()?)))
    }

    /// How many must still go before the level is cleared.
    pub fn required(&self) -> usize {
        self.required
    }

    /// The broad phase: the few bricks that `ball` might touch.
    pub fn near(&self, ball: Circle) -> impl Iterator<Item = (Cell, &Brick)> + use<'_> {
        self.tiling.cells_under(ball.bounds()).filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// The bricks as far fewer rectangles: each run in a row, over all the rows that repeat it.
    pub fn slabs(&self) -> impl Iterator<Item = Shape> {
        let mut top = 0;
        self.filled.chunk_by(u32::eq).flat_map(move |rows| {
            let (row, mut bits) = (top, rows[0]);
            top += rows.len();
            std::iter::from_fn(move || {
                let column = (bits != 0).then(|| bits.trailing_zeros())?;
                let length = (bits >> column).trailing_ones();
                bits &= u32::MAX << (column + length);
                let first = self.tiling.bounds_of(Cell { row, column: column as usize });
                let (width, height) =
                    (first.width * length as f32, first.height * rows.len() as f32);
                Some(Shape::Rect(FloatRect { width, height, ..first }))
            })
        })
    }

    /// Where the nearest brick is that must still go.
    pub fn nearest_required(&self, point: Vec2) -> Option<FloatRect> {
        let required = self.iter().filter(|(_, brick)| brick.kind.is_required());
        let distance = |area: &FloatRect| (area.nearest_to(point) - point).length_sq();
        required
            .map(|(_, brick)| brick.block.bounds())
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    pub fn around(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        self.cells.around(cell)
    }

    pub fn reach(&self) -> Reach {
        let Tiling { columns, rows, .. } = self.tiling;
        Reach::new(Grid::from_fn(columns, rows, |cell| Some(self.get(cell)?.kind)))
    }

    /// Sets down a brick, in place of any that is there.
    pub fn put(&mut self, cell: Cell, kind: BrickKind, origin: BrickKind) {
        let old = self.remove(cell);
        let block = old.map_or_else(|| Block::new(self.tiling.bounds_of(cell)), |old| old.block);
        self.cells[cell] = Some(Brick { kind, origin, block });
        self.filled[cell.row] |= 1 << cell.column;
        self.required += usize::from(kind.is_required());
        if kind.spec().heals_to.is_some() {
            self.wounds.push(Wound { cell, left: self.healing });
        }
    }

    pub(super) fn remove(&mut self, cell: Cell) -> Option<Brick> {
        let brick = self.cells[cell].take()?;
        self.filled[cell.row] &= !(1 << cell.column);
        self.required -= usize::from(brick.kind.is_required());
        self.wounds.retain(|wound| wound.cell != cell);
        Some(brick)
    }

    pub(super) fn heal(&mut self, events: &mut Vec<Event>) {
        let closed: Vec<Wound> =
            self.wounds.extract_if(.., |wound| wound.left.count_down()).collect();
        for Wound { cell, .. } in closed {
            if let Some(&Brick { kind, origin, .. }) = self.get(cell)
                && let Some(healed) = kind.spec().heals_to
            {
                self.put(cell, healed, origin);
                events.push(Event::BrickHealed { area: self.tiling.bounds_of(cell) });
            }
        }
    }
}

/// A brick as the resolver sees it.
pub fn obstacle((cell, brick): (Cell, &Brick)) -> (Obstacle, Shape) {
    (Obstacle::Brick(cell), brick.block.shape())
}
