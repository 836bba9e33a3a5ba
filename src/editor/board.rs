//! The hand on the grid: what it holds, where it is, and what pressing and moving it do.
//! The mouse, the keys and a gamepad all work the same one.

use physics::collision::Cell;
use physics::geometry::{Bounds, Circle, RIGHT, Vec2, Vector, ZERO, vec2};
use rules::level::layout::ROW_HEIGHT;
use rules::level::{BUMPER_RADII, BrickKind, Bumper, DropKind, Level, MAX_BUMPERS, Tile};

use super::bumpers::{self, Mirror, RADIUS_STEP};
use super::document::{Document, Run};
use super::tiles::{self, Ink};

/// In units: a stroke is sampled this often, so a quick one leaves no gaps.
const STROKE_STEP: f32 = ROW_HEIGHT / 2.0;
/// In cells: bumpers sit on cells' middles, sides and corners.
const SNAP: f32 = 0.5;
/// In units: how near the pointer must come to the handle that sizes a bumper.
const HANDLE_REACH: f32 = 11.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Bricks,
    Drops,
    Bumpers,
    /// Cages, and the starting flock.
    Birds,
    /// Movers, the boss and the pace.
    Motion,
}

impl Layer {
    pub const ALL: [Self; 5] =
        [Self::Bricks, Self::Drops, Self::Bumpers, Self::Birds, Self::Motion];

    /// The bricks on its tab of the palette.
    pub fn bricks(self) -> Vec<BrickKind> {
        BrickKind::ALL.iter().copied().filter(|&kind| Self::of(kind) == self).collect()
    }

    fn of(brick: BrickKind) -> Self {
        brick.captive().map_or(Self::Bricks, |_| Self::Birds)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Paint,
    Fill,
    Erase,
    Pick,
}

impl Tool {
    pub fn adds(self) -> bool {
        matches!(self, Self::Paint | Self::Fill)
    }
}

/// Whether the hand follows the mouse, or steps from cell to cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guide {
    Pointer,
    Keys,
    Pad,
}

/// What a press covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Path,
    Rectangle,
}

/// A gesture that has begun.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Handle {
    Stroke(Ink),
    Rectangle {
        ink: Ink,
        from: Cell,
    },
    /// `was` is `None` for a new bumper. `offset` is from the hand to its centre, in cells.
    Moving {
        was: Option<Bumper>,
        offset: Vec2,
    },
    Sizing {
        was: Bumper,
    },
}

pub struct Board {
    pub layer: Layer,
    pub tool: Tool,
    pub brick: BrickKind,
    pub cage: BrickKind,
    pub drop: DropKind,
    /// Of the next bumper.
    pub radius: f32,
    pub mirror: Mirror,
    pub guide: Guide,
    /// In the field's units. The pointer may take it off the grid.
    point: Vec2,
    grip: Option<Handle>,
    /// The bumper that was last placed or touched.
    chosen: Option<Bumper>,
}

impl Board {
    pub fn new() -> Self {
        Self {
            layer: Layer::Bricks,
            tool: Tool::Paint,
            brick: BrickKind::Red,
            cage: BrickKind::CagedChick,
            drop: DropKind::ExtraBall,
            radius: 1.0,
            mirror: Mirror::default(),
            guide: Guide::Pointer,
            point: ZERO,
            grip: None,
            chosen: None,
        }
    }

    pub fn grip(&self) -> Option<Handle> {
        self.grip
    }

    /// The nearest cell to the hand, which may be below the level's last row.
    pub fn cell(&self, level: &Level) -> Cell {
        let tiling = level.tiling();
        let place = self.point.cwise_div(tiling.cell_size);
        Cell {
            row: (place.y as usize).min(tiling.rows - 1),
            column: (place.x as usize).min(tiling.columns - 1),
        }
    }

    pub fn chosen(&self, level: &Level) -> Option<Bumper> {
        self.chosen.filter(|bumper| self.layer == Layer::Bumpers && level.bumpers.contains(bumper))
    }

    /// The topmost bumper that the hand touches.
    pub fn touched(&self, level: &Level) -> Option<Bumper> {
        let cell = level.tiling().bounds_of(self.cell(level));
        level.bumpers.iter().rev().copied().find(|bumper| {
            let circle = bumper.circle(level.tiling());
            match self.guide {
                Guide::Pointer => circle.contains(self.point) || self.is_on_handle(circle),
                Guide::Keys | Guide::Pad => circle.contains(cell.nearest_to(circle.centre)),
            }
        })
    }

    /// Where a press on nothing would put a bumper, if there is room for one.
    pub fn next_bumper(&self, level: &Level) -> Option<Bumper> {
        let Vec2 { x, y } = snapped(self.place(level));
        let bumper = bumpers::allowed(Bumper { x, y, radius: self.radius }, level.tiles.columns());
        (level.bumpers.len() < MAX_BUMPERS).then_some(bumper)
    }

    /// What `tool` puts in a cell.
    pub fn ink(&self, tool: Tool) -> Ink {
        match (self.layer, tool) {
            (Layer::Motion, Tool::Erase) => Ink::NoMotion,
            (Layer::Motion, _) => Ink::Motion,
            (Layer::Drops, Tool::Erase) => Ink::NoDrop,
            (Layer::Drops, _) => Ink::Drop(self.drop),
            (_, Tool::Erase) => Ink::Nothing,
            (Layer::Birds, _) => Ink::Brick(self.cage),
            _ => Ink::Brick(self.brick),
        }
    }

    /// Opens a tab of the palette, ready to add what is on it.
    pub fn turn_to(&mut self, layer: Layer) {
        self.layer = layer;
        if self.tool != Tool::Fill || layer == Layer::Bumpers {
            self.tool = Tool::Paint;
        }
    }

    /// Takes up a brick or a drop, ready to paint with it.
    pub fn dip(&mut self, ink: Ink) {
        match ink {
            Ink::Brick(kind) if Layer::of(kind) == Layer::Birds => {
                (self.layer, self.cage) = (Layer::Birds, kind)
            }
            Ink::Brick(kind) => (self.layer, self.brick) = (Layer::Bricks, kind),
            Ink::Drop(kind) => (self.layer, self.drop) = (Layer::Drops, kind),
            Ink::Nothing | Ink::NoDrop | Ink::Motion | Ink::NoMotion => {}
        }
        self.turn_to(self.layer);
    }

    /// Begins a gesture, or ends one that is still held.
    pub fn press(&mut self, document: &mut Document, tool: Tool, reach: Reach) {
        if self.grip.is_some() {
            return self.release(document);
        }
        document.seal();
        if self.guide != Guide::Pointer {
            self.step(document, ZERO);
        }
        let (ink, from) = (self.ink(tool), self.cell(document.level()));
        let level = document.level();
        let is_bare = level.tiles.get(from).is_none_or(|tile| *tile == Tile::default());
        let is_on_bumper = is_bare && reach == Reach::Path && self.touched(level).is_some();
        self.grip = match (tool, self.layer) {
            (Tool::Pick, _) => return self.pick(document.level()),
            (Tool::Erase, layer) if layer == Layer::Bumpers || is_on_bumper => {
                return self.remove_bumper(document);
            }
            (_, Layer::Bumpers) => self.take_bumper(document),
            _ if reach == Reach::Rectangle || ink == Ink::Motion => {
                Some(Handle::Rectangle { ink, from })
            }
            _ => Some(Handle::Stroke(ink)),
        };
        if self.layer != Layer::Bumpers {
            self.move_to(document, self.point);
        }
    }

    pub fn move_to(&mut self, document: &mut Document, point: Vec2) {
        let (start, mirror) = (std::mem::replace(&mut self.point, point), self.mirror);
        let level = document.level();
        match (self.grip, self.chosen) {
            (Some(Handle::Stroke(ink)), _) => document.edit(Run::Gesture, |level| {
                let (tiling, steps) = (level.tiling(), (point - start).length() / STROKE_STEP);
                let steps = steps.ceil().max(1.0);
                let path = (1..=steps as u32).map(|step| start.lerp(point, step as f32 / steps));
                for cell in path.filter_map(|sample| tiling.cell_at(sample)) {
                    tiles::paint(level, cell, ink, mirror);
                }
            }),
            (Some(Handle::Rectangle { ink, from }), _) => {
                let corners = [from, self.cell(level)];
                document.revise(Run::Gesture, |level| tiles::fill(level, corners, ink, mirror));
            }
            (Some(Handle::Moving { was, offset }), Some(now)) => {
                let Vec2 { x, y } = snapped(self.place(level) + offset);
                self.put_bumper(document, was, Bumper { x, y, ..now });
            }
            (Some(Handle::Sizing { was }), _) => {
                let rows = (point - was.circle(level.tiling()).centre).length() / ROW_HEIGHT;
                let radius = (rows / RADIUS_STEP).round() * RADIUS_STEP;
                self.put_bumper(document, Some(was), Bumper { radius, ..was });
            }
            _ => {}
        }
    }

    /// One cell in `direction`, or half of one for a bumper that is being carried.
    pub fn step(&mut self, document: &mut Document, direction: Vec2) {
        let (level, tiling) = (document.level(), document.level().tiling());
        if let (Some(Handle::Moving { was, .. }), Some(now)) = (self.grip, self.chosen) {
            let Vec2 { x, y } = snapped(vec2(now.x, now.y) + direction * SNAP);
            self.point =
                self.put_bumper(document, was, Bumper { x, y, ..now }).circle(tiling).centre;
            return;
        }
        let here = tiling.bounds_of(self.cell(level)).centre();
        let there = here + direction.cwise_mul(tiling.cell_size);
        self.point = here;
        self.move_to(document, if tiling.cell_at(there).is_some() { there } else { here });
    }

    pub fn release(&mut self, document: &mut Document) {
        if self.grip.take().is_some() {
            document.seal();
        }
    }

    /// Ends the gesture as if it had never begun.
    pub fn cancel(&mut self, document: &mut Document) {
        if self.grip.take().is_some() {
            document.abandon();
        }
    }

    /// Makes the bumper under the hand, or none, the one that `size_bumper` changes.
    pub fn choose_touched(&mut self, level: &Level) {
        if self.grip.is_none() {
            self.chosen = self.touched(level);
            self.radius = self.chosen.map_or(self.radius, |bumper| bumper.radius);
        }
    }

    /// Sizes the chosen bumper, and those to come.
    pub fn size_bumper(&mut self, document: &mut Document, radius: f32) {
        self.radius = radius.clamp(*BUMPER_RADII.start(), *BUMPER_RADII.end());
        let Some(old) = self.chosen(document.level()) else { return };
        let (new, mirror) = (Bumper { radius, ..old }, self.mirror);
        match self.grip {
            Some(Handle::Moving { was, .. }) => _ = self.put_bumper(document, was, new),
            Some(_) => {}
            None => self.choose(document.edit(Run::BumperSize, |level| {
                bumpers::remove(level, old, mirror);
                bumpers::add(level, new, mirror)
            })),
        }
    }

    /// The hand's place, in cells.
    fn place(&self, level: &Level) -> Vec2 {
        self.point.cwise_div(level.tiling().cell_size)
    }

    fn is_on_handle(&self, circle: Circle) -> bool {
        let reach = HANDLE_REACH.min((self.point - circle.centre).length());
        self.guide == Guide::Pointer && Circle::new(handle(circle), reach).contains(self.point)
    }

    fn choose(&mut self, bumper: Bumper) {
        (self.chosen, self.radius) = (Some(bumper), bumper.radius);
    }

    fn pick(&mut self, level: &Level) {
        let tile = level.tiles.get(self.cell(level)).copied().unwrap_or_default();
        let (brick, drop) = (tile.brick.map(Ink::Brick), tile.drop.map(Ink::Drop));
        let ink = if self.layer == Layer::Drops { drop.or(brick) } else { brick.or(drop) };
        match (self.touched(level), ink) {
            (Some(bumper), _) if ink.is_none() || self.layer == Layer::Bumpers => {
                self.turn_to(Layer::Bumpers);
                self.choose(bumper);
            }
            (_, Some(ink)) => self.dip(ink),
            _ => {}
        }
    }

    fn take_bumper(&mut self, document: &mut Document) -> Option<Handle> {
        let (level, place) = (document.level(), self.place(document.level()));
        let was = self.touched(level);
        match was {
            Some(was) if self.is_on_handle(was.circle(level.tiling())) => {
                self.choose(was);
                return Some(Handle::Sizing { was });
            }
            Some(was) => self.choose(was),
            None => {
                let new = self.next_bumper(level)?;
                self.put_bumper(document, None, new);
            }
        }
        Some(Handle::Moving { was, offset: was.map_or(ZERO, |was| vec2(was.x, was.y) - place) })
    }

    fn put_bumper(&mut self, document: &mut Document, was: Option<Bumper>, new: Bumper) -> Bumper {
        let placed = document.revise(Run::Gesture, |level| {
            if let Some(was) = was {
                bumpers::remove(level, was, self.mirror);
            }
            bumpers::add(level, new, self.mirror)
        });
        self.choose(placed);
        placed
    }

    fn remove_bumper(&mut self, document: &mut Document) {
        if let Some(bumper) = self.touched(document.level()) {
            document.edit(Run::Gesture, |level| bumpers::remove(level, bumper, self.mirror));
            document.seal();
        }
    }
}

/// Where a bumper is dragged to size it.
pub fn handle(circle: Circle) -> Vec2 {
    circle.centre + RIGHT * circle.radius
}

fn snapped(place: Vec2) -> Vec2 {
    vec2((place.x / SNAP).round(), (place.y / SNAP).round()) * SNAP
}
