//! The bricks in play: where they stand, what they hold, and which are healing.

use physics::collision::{Block, Cell, Shape, Tiling};
use physics::geometry::{Bounds, Circle, Vec2, ZERO};
use serde::{Deserialize, Serialize};
use sfml::graphics::FloatRect;

use super::group::{Footprint, Group};
use crate::game::flight::Obstacle;
use crate::game::sanity::{Impossible, at_most, require};
use crate::game::{Event, Ticks};
use crate::level::{BrickKind, DropKind, Grid, Level, Quirk, Reach, symbols};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Brick<'a> {
    pub kind: BrickKind,
    /// The kind that it began as, which sets its points. One that a boss has put back has none, and
    /// earns nothing, so that dragging out a fight never pays.
    pub origin: Option<BrickKind>,
    /// Coats of it. Birds, shots and blasts chip them away, and the ball goes through them all.
    pub frost: u8,
    pub block: &'a Block,
}

impl Brick<'_> {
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
    #[serde(with = "symbols")]
    frost: Grid<u8>,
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
    #[serde(skip)]
    groups: Vec<Group>,
    #[serde(skip)]
    required: usize,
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
            frost: Grid::from_fn(columns, rows, |_| 0),
            drops: Grid::from_fn(columns, rows, |cell| level.tiles.get(cell)?.drop),
            wounds: Vec::new(),
            clocks: vec![Ticks::ZERO; level.movers.len()],
            tiling,
            blocks: Grid::from_fn(columns, rows, |_| None),
            fixed: Footprint::default(),
            groups: level.movers.iter().copied().map(Group::new).collect(),
            required: 0,
            healing,
        };
        level.bricks().for_each(|(cell, kind)| bricks.put(cell, kind, Some(kind)));
        bricks
    }

    /// Stored bricks, laid in place of those of their level as it began.
    pub(super) fn resumed(self, mut fresh: Self) -> Result<Self, Impossible> {
        let Self { kinds, origins, frost, drops, .. } = &self;
        let sizes = [kinds.size(), origins.size(), frost.size(), drops.size()];
        require(sizes == [fresh.kinds.size(); 4], "the bricks' grid is not the level's")?;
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
        let Self { origins, blocks, fixed, groups, required, tiling, healing, .. } = fresh;
        Ok(Self { origins, blocks, fixed, groups, required, tiling, healing, ..self })
    }

    /// Coats every brick that must go, unless it is a cage or has another quirk. No `coats` thaws them.
    pub fn freeze(&mut self, coats: u8) {
        let is_plain = |kind: BrickKind| kind.is_required() && kind.spec().quirk == Quirk::None;
        for (frost, kind) in self.frost.values_mut().zip(self.kinds.values()) {
            *frost = if kind.is_some_and(is_plain) { coats } else { 0 };
        }
    }

    pub fn set_frost(&mut self, cell: Cell, coats: u8) {
        self.frost[cell] = coats;
    }

    pub fn get(&self, cell: Cell) -> Option<Brick<'_>> {
        let kind = (*self.kinds.get(cell)?)?;
        let (origin, block) = (self.origins[cell], self.blocks[cell].as_ref()?);
        Some(Brick { kind, origin, frost: self.frost[cell], block })
    }

    pub fn iter(&self) -> impl Iterator<Item = (Cell, Brick<'_>)> {
        self.kinds.iter().filter_map(|(cell, _)| Some((cell, self.get(cell)?)))
    }

    /// How many must still go before the level is cleared.
    pub fn required(&self) -> usize {
        self.required
    }

    /// The broad phase: the few bricks that `ball` might touch.
    pub fn near(&self, ball: Circle) -> impl Iterator<Item = (Cell, Brick<'_>)> + use<'_> {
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
        self.clocks[index] = self.groups[index].wind(clock, self.tiling);
        for cell in self.groups[index].footprint.cells() {
            let area = self.area_of(cell);
            if let Some(block) = &mut self.blocks[cell] {
                block.move_to(area.position());
            }
        }
    }

    /// Where the bricks are that must still go.
    pub fn required_areas(&self) -> impl Iterator<Item = FloatRect> {
        let bricks = self.iter().map(|(_, brick)| brick);
        bricks.filter(|brick| brick.kind.is_required()).map(|brick| brick.block.bounds())
    }

    /// Where the nearest brick is that must still go.
    pub fn nearest_required(&self, point: Vec2) -> Option<FloatRect> {
        let distance = |area: &FloatRect| (area.nearest_to(point) - point).length_sq();
        self.required_areas().min_by(|a, b| distance(a).total_cmp(&distance(b)))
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
        let block = self.remove(cell).unwrap_or_else(|| Block::new(self.area_of(cell)));
        (self.kinds[cell], self.origins[cell], self.blocks[cell]) =
            (Some(kind), origin, Some(block));
        self.footprint_for(cell).flip(cell);
        self.required += usize::from(kind.is_required());
        if kind.spec().heals_to.is_some() {
            self.wounds.push(Wound { cell, left: self.healing });
        }
    }

    pub(super) fn remove(&mut self, cell: Cell) -> Option<Block> {
        let kind = self.kinds[cell].take()?;
        (self.origins[cell], self.frost[cell]) = (None, 0);
        self.footprint_for(cell).flip(cell);
        self.required -= usize::from(kind.is_required());
        self.wounds.retain(|wound| wound.cell != cell);
        self.blocks[cell].take()
    }

    fn footprint_for(&mut self, cell: Cell) -> &mut Footprint {
        self.group_of(cell).map_or(&mut self.fixed, |index| &mut self.groups[index].footprint)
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
    (Obstacle::Brick(cell), brick.block.shape())
}
