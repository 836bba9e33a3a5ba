//! The bricks in play: where they stand, what they hold, and which are healing.

use physics::collision::{Block, Cell, Shape, Tiling};
use physics::geometry::{Bounds, Circle, Vec2, ZERO};
use sfml::graphics::FloatRect;

use super::group::{Footprint, Group};
use crate::game::flight::Obstacle;
use crate::game::{Event, Ticks};
use crate::level::{BrickKind, DropKind, Grid, Level, Quirk, Reach};

#[derive(Clone, Debug, PartialEq)]
pub struct Brick {
    pub kind: BrickKind,
    /// The kind that it began as, which sets its points.
    pub origin: BrickKind,
    /// Coats of it. Birds, shots and blasts chip them away, and the ball goes through them all.
    pub frost: u8,
    pub block: Block,
}

impl Brick {
    /// The ordinary hits that it would take, if it can be broken.
    pub fn hits_left(&self) -> usize {
        self.kind.hits()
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
    /// Of the bricks that stand still.
    fixed: Footprint,
    groups: Vec<Group>,
    required: usize,
    healing: Ticks,
}

impl Bricks {
    /// The grid and the groups of `level`, with nothing on them. A wound takes `healing` to close.
    pub fn empty(level: &Level, healing: Ticks) -> Self {
        let tiling = level.tiling();
        Self {
            tiling,
            drops: Grid::from_fn(tiling.columns, tiling.rows, |_| None),
            wounds: Vec::new(),
            cells: Grid::from_fn(tiling.columns, tiling.rows, |_| None),
            fixed: Footprint::default(),
            groups: level.movers.iter().copied().map(Group::new).collect(),
            required: 0,
            healing,
        }
    }

    pub fn new(level: &Level, healing: Ticks) -> Self {
        let mut bricks = Self::empty(level, healing);
        for (cell, tile) in level.tiles.iter() {
            bricks.drops[cell] = tile.drop;
            if let Some(kind) = tile.brick {
                bricks.put(cell, kind, kind);
            }
        }
        bricks
    }

    /// Coats every brick that must go, unless it is a cage or has another quirk. No `coats` thaws them.
    pub fn freeze(&mut self, coats: u8) {
        let is_plain =
            |brick: &&mut Brick| brick.kind.is_required() && brick.kind.spec().quirk == Quirk::None;
        self.cells.values_mut().flatten().filter(is_plain).for_each(|brick| brick.frost = coats);
    }

    pub fn set_frost(&mut self, cell: Cell, coats: u8) {
        self.cells[cell].iter_mut().for_each(|brick| brick.frost = coats);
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
        let under = move |offset: Vec2| {
            self.tiling.cells_under(Circle::new(ball.centre - offset, ball.radius).bounds())
        };
        let moving = self
            .groups
            .iter()
            .flat_map(move |group| under(group.offset).filter(|&cell| group.mover.holds(cell)));
        let cells = under(ZERO).filter(|&cell| self.fixed.has(cell)).chain(moving);
        cells.filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// The bricks as far fewer rectangles.
    pub fn slabs(&self) -> impl Iterator<Item = Shape> {
        let moving =
            self.groups.iter().flat_map(|group| group.footprint.slabs(self.tiling, group.offset));
        self.fixed.slabs(self.tiling, ZERO).chain(moving)
    }

    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    /// The index of the group that moves this cell.
    pub fn group_of(&self, cell: Cell) -> Option<usize> {
        self.groups.iter().position(|group| group.mover.holds(cell))
    }

    /// Where this cell is now, with a brick or without.
    pub fn area_of(&self, cell: Cell) -> FloatRect {
        let (home, offset) = (
            self.tiling.bounds_of(cell),
            self.group_of(cell).map_or(ZERO, |it| self.groups[it].offset),
        );
        FloatRect::from_vecs(home.position() + offset, home.size())
    }

    /// Moves a group to where it is after travelling for this long.
    pub fn wind(&mut self, index: usize, clock: Ticks) {
        self.groups[index].wind(clock, self.tiling);
        for cell in self.groups[index].footprint.cells() {
            let area = self.area_of(cell);
            if let Some(brick) = &mut self.cells[cell] {
                brick.block.move_to(area.position());
            }
        }
    }

    /// Where the bricks are that must still go.
    pub fn required_areas(&self) -> impl Iterator<Item = FloatRect> {
        let bricks = self.cells.values().flatten();
        bricks.filter(|brick| brick.kind.is_required()).map(|brick| brick.block.bounds())
    }

    /// Where the nearest brick is that must still go.
    pub fn nearest_required(&self, point: Vec2) -> Option<FloatRect> {
        let distance = |area: &FloatRect| (area.nearest_to(point) - point).length_sq();
        self.required_areas().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// Its neighbours: those of its own group, since any others come and go.
    pub fn around(&self, cell: Cell) -> Vec<Cell> {
        self.cells
            .around(cell)
            .filter(|&other| self.group_of(other) == self.group_of(cell))
            .collect()
    }

    pub fn reach(&self) -> Reach {
        let Tiling { columns, rows, .. } = self.tiling;
        // What moves is taken to move out of the way.
        let kind = |cell| {
            Some(self.get(cell)?.kind).filter(|kind| kind.is_required() || self.fixed.has(cell))
        };
        Reach::new(Grid::from_fn(columns, rows, kind))
    }

    /// Sets down a brick, in place of any that is there.
    pub fn put(&mut self, cell: Cell, kind: BrickKind, origin: BrickKind) {
        let old = self.remove(cell);
        let block = old.map_or_else(|| Block::new(self.area_of(cell)), |old| old.block);
        self.cells[cell] = Some(Brick { kind, origin, frost: 0, block });
        self.footprint_for(cell).flip(cell);
        self.required += usize::from(kind.is_required());
        if kind.spec().heals_to.is_some() {
            self.wounds.push(Wound { cell, left: self.healing });
        }
    }

    pub(super) fn remove(&mut self, cell: Cell) -> Option<Brick> {
        let brick = self.cells[cell].take()?;
        self.footprint_for(cell).flip(cell);
        self.required -= usize::from(brick.kind.is_required());
        self.wounds.retain(|wound| wound.cell != cell);
        Some(brick)
    }

    fn footprint_for(&mut self, cell: Cell) -> &mut Footprint {
        self.group_of(cell).map_or(&mut self.fixed, |index| &mut self.groups[index].footprint)
    }

    pub(super) fn heal(&mut self, events: &mut Vec<Event>) {
        let closed: Vec<Wound> =
            self.wounds.extract_if(.., |wound| wound.left.count_down()).collect();
        for Wound { cell, .. } in closed {
            if let Some(&Brick { kind, origin, .. }) = self.get(cell)
                && let Some(healed) = kind.spec().heals_to
            {
                self.put(cell, healed, origin);
                events.push(Event::BrickHealed { area: self.area_of(cell) });
            }
        }
    }
}

/// A brick as the resolver sees it.
pub fn obstacle((cell, brick): (Cell, &Brick)) -> (Obstacle, Shape) {
    (Obstacle::Brick(cell), brick.block.shape())
}
