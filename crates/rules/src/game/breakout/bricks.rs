//! The bricks in play: where they stand, what they hold, and which are healing.

use std::ops::Range;

use physics::collision::{Block, Cell, Shape, Tiling};
use physics::geometry::{Bounds, Circle, Vec2, ZERO, vec2};
use serde::{Deserialize, Serialize};
use sfml::graphics::FloatRect;

use super::footprint::Footprint;
use super::group::Group;
use crate::game::flight::Obstacle;
use crate::game::sanity::{Impossible, at_most, require};
use crate::game::{Event, Ticks};
use crate::level::layout::FIELD;
use crate::level::{BrickKind, DropKind, Grid, Level, Reach, Scale, symbols};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Brick<'a> {
    pub kind: BrickKind,
    /// The kind that it began as, which sets its points. One that a boss has put back has none, and
    /// earns nothing, so that dragging out a fight never pays.
    pub origin: Option<BrickKind>,
    /// In its wall's own frame, which has come down by `descent`.
    pub block: &'a Block,
    pub descent: f32,
}

impl Brick<'_> {
    pub fn area(&self) -> FloatRect {
        let bounds = self.block.bounds();
        FloatRect { top: bounds.top + self.descent, ..bounds }
    }

    /// The ordinary hits that it would take, if it can be broken.
    pub fn hits_left(&self) -> usize {
        self.kind.hits()
    }
}

/// A healing brick, and the time until it regains a hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wound {
    pub cell: Cell,
    pub left: Ticks,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bricks {
    #[serde(with = "symbols")]
    kinds: Grid<Option<BrickKind>>,
    #[serde(with = "symbols")]
    origins: Grid<Option<BrickKind>>,
    /// The drops that have yet to fall.
    #[serde(with = "symbols")]
    pub drops: Grid<Option<DropKind>>,
    /// A list beside the grid, so that a tick need not visit every brick.
    pub wounds: Vec<Wound>,
    /// How far into its lap each group is. A clock stops while its group waits for a ball.
    pub clocks: Vec<Ticks>,

    #[serde(skip)]
    pub tiling: Tiling,
    #[serde(skip)]
    blocks: Grid<Option<Block>>,
    /// Of the bricks that stand still.
    #[serde(skip)]
    fixed: Footprint,
    /// Of those of them that must go.
    #[serde(skip)]
    wanted: Footprint,
    #[serde(skip)]
    pub scale: Scale,
    /// The y of the top row, which is above the field while an oncoming wall has more to come.
    #[serde(skip)]
    descent: f32,
    #[serde(skip)]
    groups: Vec<Group>,
    #[serde(skip)]
    required: usize,
    /// Of the cages, moving or not.
    #[serde(skip)]
    caged: Footprint,
    #[serde(skip)]
    cages: usize,
    /// When the level began.
    #[serde(skip)]
    pub cages_laid: usize,
    /// How long a wound takes to close.
    #[serde(skip)]
    healing: Ticks,
}

impl Bricks {
    pub fn new(level: &Level, healing: Ticks) -> Self {
        let tiling = level.tiling();
        let Tiling { columns, rows, .. } = tiling;
        let mut bricks = Self {
            kinds: Grid::from_fn(columns, rows, |_| None),
            origins: Grid::from_fn(columns, rows, |_| None),
            drops: Grid::from_fn(columns, rows, |cell| level.tiles.get(cell)?.drop),
            wounds: Vec::new(),
            clocks: vec![Ticks::ZERO; level.movers.len()],
            tiling,
            blocks: Grid::from_fn(columns, rows, |_| None),
            fixed: Footprint::of(rows),
            wanted: Footprint::of(rows),
            scale: level.scale,
            descent: 0.0,
            groups: level.movers.iter().map(|&mover| Group::new(mover, rows)).collect(),
            required: 0,
            caged: Footprint::of(rows),
            cages: 0,
            cages_laid: level.counts().cages,
            healing,
        };
        level.bricks().for_each(|(cell, kind)| bricks.put(cell, kind, Some(kind)));
        bricks
    }

    /// Stored bricks, laid in place of those of their level as it began.
    pub(super) fn resumed(self, mut fresh: Self) -> Result<Self, Impossible> {
        let Self { kinds, origins, drops, .. } = &self;
        let sizes = [kinds.size(), origins.size(), drops.size()];
        require(sizes == [fresh.kinds.size(); 3], "the bricks' grid is not the level's")?;
        require(self.clocks.len() == fresh.clocks.len(), "the movers are not the level's")?;
        at_most(kinds.values().count(), "wounds", self.wounds.len())?;
        require(
            self.wounds.iter().all(|it| kinds.get(it.cell).is_some()),
            "a wound is outside the grid",
        )?;

        for (cell, &kind) in kinds.iter() {
            fresh.remove(cell);
            kind.into_iter().for_each(|kind| fresh.put(cell, kind, origins[cell]));
        }
        self.clocks.iter().enumerate().for_each(|(index, &clock)| fresh.wind(index, clock));
        Ok(Self { drops: self.drops, wounds: self.wounds, ..fresh })
    }

    pub fn get(&self, cell: Cell) -> Option<Brick<'_>> {
        let kind = (*self.kinds.get(cell)?)?;
        let (origin, block) = (self.origins[cell], self.blocks[cell].as_ref()?);
        Some(Brick { kind, origin, block, descent: self.descent })
    }

    /// Those that are in the field, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, Brick<'_>)> {
        let columns = self.tiling.columns;
        let cells = self
            .rows_in_view()
            .flat_map(move |row| (0..columns).map(move |column| Cell { row, column }));
        cells.filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    pub fn rows_in_view(&self) -> Range<usize> {
        // Casts saturate, so a row above the first is the first.
        let row_at = |y: f32| ((y - self.descent) / self.tiling.cell_size.y) as usize;
        row_at(0.0).min(self.tiling.rows)..(row_at(FIELD.y) + 1).min(self.tiling.rows)
    }

    /// Each row that is in the field, with its y.
    pub fn lines(&self) -> impl Iterator<Item = (f32, &[Option<BrickKind>])> {
        let rows = self.rows_in_view();
        rows.clone().map(|row| self.top_of(row)).zip(self.kinds.lines().skip(rows.start))
    }

    /// For each of so many `bands` of columns, the y of the lower edge of its lowest brick.
    pub fn front(&self, bands: usize) -> Vec<Option<f32>> {
        let lowest = self.fixed.lowest(self.rows_in_view(), self.tiling.columns, bands);
        lowest.into_iter().map(|row| Some(self.top_of(row? + 1))).collect()
    }

    /// Those whose lower edge is past this `y`.
    pub(super) fn below(&self, y: f32) -> Vec<Cell> {
        let rows = self.rows_in_view();
        let first = rows.clone().rev().take_while(|&row| self.top_of(row + 1) > y).last();
        self.fixed.cells_in(first.unwrap_or(rows.end)..rows.end).collect()
    }

    pub(super) fn lower_to(&mut self, descent: f32) {
        self.descent = descent;
    }

    fn top_of(&self, row: usize) -> f32 {
        self.descent + row as f32 * self.tiling.cell_size.y
    }

    /// How many must still go before the level is cleared.
    pub fn required(&self) -> usize {
        self.required
    }

    pub fn cages(&self) -> usize {
        self.cages
    }

    pub fn cage_areas(&self) -> impl Iterator<Item = FloatRect> {
        self.caged.cells_in(self.rows_in_view()).map(|cell| self.area_of(cell))
    }

    /// The broad phase: the few bricks that `ball` might touch.
    pub fn near(&self, ball: Circle) -> impl Iterator<Item = (Cell, Brick<'_>)> + use<'_> {
        let under = move |offset: Vec2| Circle::new(ball.centre - offset, ball.radius).bounds();
        let moving = self.groups.iter().flat_map(move |group| {
            self.tiling.cells_under(under(group.offset)).filter(|&cell| group.mover.holds(cell))
        });
        let cells = self
            .fixed
            .cells_within(self.tiling.spans_under(under(vec2(0.0, self.descent))))
            .chain(moving);
        cells.filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// The bricks as far fewer rectangles.
    pub fn slabs(&self) -> impl Iterator<Item = Shape> {
        self.fixed.slabs(self.tiling, vec2(0.0, self.descent)).chain(self.moving_slabs())
    }

    /// Fewer again: all that is above the front, in bands. A flock cannot be steered round every notch in a fine wall.
    pub fn skyline(&self) -> impl Iterator<Item = Shape> {
        /// Narrower bands would cost the flock time, and wider ones room.
        const BANDS: usize = 14;
        let (columns, bands) = (self.tiling.columns, BANDS.min(self.tiling.columns));
        let edge =
            move |band: usize| (band * columns).div_ceil(bands) as f32 * self.tiling.cell_size.x;
        let standing =
            self.front(bands).into_iter().enumerate().filter_map(move |(band, front)| {
                Some(Shape::Rect(FloatRect::new(
                    edge(band),
                    -FIELD.y,
                    edge(band + 1) - edge(band),
                    front? + FIELD.y,
                )))
            });
        standing.chain(self.moving_slabs())
    }

    fn moving_slabs(&self) -> impl Iterator<Item = Shape> {
        self.groups.iter().flat_map(|group| group.footprint.slabs(self.tiling, group.offset))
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
        let area = self.block_area(cell);
        FloatRect { top: area.top + self.descent, ..area }
    }

    fn block_area(&self, cell: Cell) -> FloatRect {
        let (home, offset) = (
            self.tiling.bounds_of(cell),
            self.group_of(cell).map_or(ZERO, |it| self.groups[it].offset),
        );
        FloatRect::from_vecs(home.position() + offset, home.size())
    }

    /// Moves a group to where it is after travelling for this long.
    pub fn wind(&mut self, index: usize, clock: Ticks) {
        self.clocks[index] = self.groups[index].wind(clock, self.tiling);
        for cell in Vec::from_iter(self.groups[index].footprint.cells_in(0..self.tiling.rows)) {
            let area = self.block_area(cell);
            if let Some(block) = &mut self.blocks[cell] {
                block.move_to(area.position());
            }
        }
    }

    /// Where the bricks are that must still go.
    pub fn required_areas(&self) -> impl Iterator<Item = FloatRect> {
        let bricks = self.iter().map(|(_, brick)| brick);
        bricks.filter(|brick| brick.kind.is_required()).map(|brick| brick.area())
    }

    /// Where the nearest brick is that must still go.
    pub fn nearest_required(&self, point: Vec2) -> Option<FloatRect> {
        let (size, rows) = (self.tiling.cell_size, self.rows_in_view());
        let nearest = |footprint: &Footprint, offset: Vec2| {
            footprint.nearest((point - offset).cwise_div(size), rows.clone(), size)
        };
        let moving = self.groups.iter().filter_map(|group| nearest(&group.footprint, group.offset));
        let moving = moving.filter(|&cell| self.kinds[cell].is_some_and(BrickKind::is_required));
        let areas = moving
            .chain(nearest(&self.wanted, vec2(0.0, self.descent)))
            .map(|cell| self.area_of(cell));
        let distance = |area: &FloatRect| (area.nearest_to(point) - point).length_sq();
        areas.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// The cells of its own group that are within `radius` cells of `cell`, and not that one.
    pub fn within(&self, cell: Cell, radius: f32) -> Vec<Cell> {
        let span = |at: usize, count: usize| {
            at.saturating_sub(radius as usize)..(at + radius as usize + 1).min(count)
        };
        let (rows, columns, group) = (
            span(cell.row, self.tiling.rows),
            span(cell.column, self.tiling.columns),
            self.group_of(cell),
        );
        let is_near = |other: &Cell| {
            let gap = vec2(
                other.column.abs_diff(cell.column) as f32,
                other.row.abs_diff(cell.row) as f32,
            );
            *other != cell && gap.length_sq() <= radius * radius && self.group_of(*other) == group
        };
        rows.flat_map(|row| columns.clone().map(move |column| Cell { row, column }))
            .filter(is_near)
            .collect()
    }

    /// Its neighbours: those of its own group, since any others come and go.
    pub fn around(&self, cell: Cell) -> Vec<Cell> {
        self.kinds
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
    pub fn put(&mut self, cell: Cell, kind: BrickKind, origin: Option<BrickKind>) {
        let block = self.remove(cell).unwrap_or_else(|| Block::new(self.block_area(cell)));
        (self.kinds[cell], self.origins[cell], self.blocks[cell]) =
            (Some(kind), origin, Some(block));
        self.flip(cell, kind);
        self.required += usize::from(kind.is_required());
        self.cages += usize::from(kind.captive().is_some());
        if kind.spec().heals_to.is_some() {
            self.wounds.push(Wound { cell, left: self.healing });
        }
    }

    pub(super) fn remove(&mut self, cell: Cell) -> Option<Block> {
        let kind = self.kinds[cell].take()?;
        self.origins[cell] = None;
        self.flip(cell, kind);
        self.required -= usize::from(kind.is_required());
        self.cages -= usize::from(kind.captive().is_some());
        self.wounds.retain(|wound| wound.cell != cell);
        self.blocks[cell].take()
    }

    fn flip(&mut self, cell: Cell, kind: BrickKind) {
        if kind.captive().is_some() {
            self.caged.flip(cell);
        }
        match self.group_of(cell) {
            Some(index) => self.groups[index].footprint.flip(cell),
            None if kind.is_required() => {
                [&mut self.fixed, &mut self.wanted].into_iter().for_each(|it| it.flip(cell))
            }
            None => self.fixed.flip(cell),
        }
    }

    pub(super) fn heal(&mut self, events: &mut Vec<Event>) {
        let closed: Vec<Wound> =
            self.wounds.extract_if(.., |wound| wound.left.count_down()).collect();
        for Wound { cell, .. } in closed {
            if let Some(Brick { kind, origin, .. }) = self.get(cell)
                && let Some(healed) = kind.spec().heals_to
            {
                self.put(cell, healed, origin);
                events.push(Event::BrickHealed { area: self.area_of(cell) });
            }
        }
    }
}

/// A brick as the resolver sees it.
pub fn obstacle((cell, brick): (Cell, Brick)) -> (Obstacle, Shape) {
    (Obstacle::Brick(cell), Shape::Rect(brick.area()))
}
