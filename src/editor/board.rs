//! The hand on the grid: what it holds, where it is, and what pressing and moving it do.
//! The mouse, the keys and a gamepad all work the same one.

mod bumping;

pub use bumping::handle;
use physics::collision::Cell;
use physics::geometry::{Bounds, Vec2, Vector, ZERO, vec2};
use rules::level::layout::ROW_HEIGHT;
use rules::level::{BrickKind, Bumper, DropKind, Level, Paint, Tile};
use sfml::graphics::FloatRect;

use self::bumping::{SNAP, snapped};
use super::bumpers::{self, Mirror, RADIUS_STEP};
use super::cutting::{Place, place_of};
use super::document::{Document, Run};
use super::selection::Selection;
use super::tiles::{self, Ink};
use super::viewport::Viewport;

/// In rows: a stroke is sampled this often, so a quick one leaves no gaps.
const STROKE_STEP: f32 = 0.5;
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Bricks,
    Drops,
    Bumpers,
    /// Cages, and the starting flock.
    Birds,
    /// Movers, the oncoming wall, the boss and the pace.
    Motion,
    /// The goal and the hint.
    Goal,
}

impl Layer {
    pub const ALL: [Self; 6] =
        [Self::Bricks, Self::Drops, Self::Bumpers, Self::Birds, Self::Motion, Self::Goal];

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
    Select,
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
    /// Of a selection. `offset` is from the hand to its corner.
    Marking {
        from: Cell,
    },
    Carrying {
        offset: Place,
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
    /// The plain brick whose colour the sliders set.
    pub paint: Paint,
    /// Of the next bumper, in rows of the first scale.
    pub radius: f32,
    pub mirror: Mirror,
    pub guide: Guide,
    pub view: Viewport,
    pub selection: Selection,
    /// In the field's units. The pointer may take it off the grid.
    point: Vec2,
    grip: Option<Handle>,
    /// The bumper that was last placed or touched.
    chosen: Option<Bumper>,
}

impl Board {
    pub fn new(level: &Level) -> Self {
        Self {
            layer: Layer::Bricks,
            tool: Tool::Paint,
            brick: BrickKind::Red,
            cage: BrickKind::CagedChick,
            drop: DropKind::ExtraBall,
            paint: Paint::Red,
            view: Viewport::opening(level),
            selection: Selection::default(),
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
            self.take_up(Tool::Paint);
        }
    }

    /// While selecting, the palette shows what can be done with the selection instead.
    pub fn open_tab(&self) -> Option<Layer> {
        (self.tool != Tool::Select).then_some(self.layer)
    }

    pub fn take_up(&mut self, tool: Tool) {
        self.tool = tool;
        if tool != Tool::Select {
            self.selection.end();
        }
    }

    /// Zooms about the hand.
    pub fn zoom(&mut self, steps: isize) {
        self.view.zoom_by(steps, self.view.visible().nearest_to(self.point));
    }

    /// The view has moved, and takes an idle hand with it.
    pub fn keep_in_view(&mut self) {
        if self.grip.is_none() {
            self.point = self.view.visible().grown(-1.0).nearest_to(self.point);
        }
    }

    /// Takes up a brick or a drop, ready to paint with it.
    pub fn dip(&mut self, ink: Ink) {
        match ink {
            Ink::Brick(kind) if Layer::of(kind) == Layer::Birds => {
                (self.layer, self.cage) = (Layer::Birds, kind)
            }
            Ink::Brick(kind) => {
                (self.layer, self.brick) = (Layer::Bricks, kind);
                self.paint = kind.spec().paint.unwrap_or(self.paint);
            }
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
            (Tool::Select, _) => Some(match self.selection.pick_up(document, from) {
                Some(offset) => Handle::Carrying { offset },
                None => {
                    self.selection.end();
                    Handle::Marking { from }
                }
            }),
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
        let (level, visible) = (document.level(), self.view.visible());
        match (self.grip, self.chosen) {
            (Some(Handle::Stroke(ink)), _) => document.edit(Run::Gesture, |level| {
                let (tiling, steps) = (
                    level.tiling(),
                    (point - start).length() / (STROKE_STEP * level.scale.row_height()),
                );
                let steps = steps.ceil().max(1.0);
                let path = (1..=steps as u32).map(|step| start.lerp(point, step as f32 / steps));
                for cell in path
                    .filter(|&sample| visible.contains(sample))
                    .filter_map(|sample| tiling.cell_at(sample))
                {
                    tiles::paint(level, cell, ink, mirror);
                }
            }),
            (Some(Handle::Rectangle { ink, from }), _) => {
                let corners = [from, self.cell(level)];
                document.revise(Run::Gesture, |level| tiles::fill(level, corners, ink, mirror));
            }
            (Some(Handle::Carrying { offset }), _) => {
                self.selection.carry(document, place_of(self.cell(level)) + offset)
            }
            (Some(Handle::Moving { was, offset }), Some(now)) => {
                let Vec2 { x, y } = snapped(self.place(level) + offset);
                self.put_bumper(document, was, Bumper { x, y, ..now });
            }
            (Some(Handle::Sizing { was }), _) => {
                let rows = (point - was.circle(level.tiling()).centre).length() / ROW_HEIGHT;
                let radius =
                    (rows / RADIUS_STEP).round() * RADIUS_STEP * bumpers::fineness(level.tiling());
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
            return self.view.reveal(FloatRect::around(self.point, tiling.cell_size));
        }
        let here = tiling.bounds_of(self.cell(level)).centre();
        let there = here + direction.cwise_mul(tiling.cell_size);
        let there = if tiling.cell_at(there).is_some() { there } else { here };
        self.point = here;
        self.view.reveal(FloatRect::around(there, tiling.cell_size));
        self.move_to(document, there);
    }

    pub fn release(&mut self, document: &mut Document) {
        if let Some(Handle::Marking { from }) = self.grip {
            self.selection.mark(document, [from, self.cell(document.level())]);
        }
        if self.grip.take().is_some() {
            document.seal();
        }
    }

    /// Ends the gesture as if it had never begun.
    pub fn cancel(&mut self, document: &mut Document) {
        if let Some(Handle::Carrying { .. }) = self.grip {
            self.selection.put_back();
        }
        if self.grip.take().is_some() {
            document.abandon();
        }
    }

    fn pick(&mut self, level: &Level) {
        let tile = level.tiles.get(self.cell(level)).copied().unwrap_or_default();
        let (brick, drop) = (tile.brick.map(Ink::Brick), tile.drop.map(Ink::Drop));
        let ink = if self.layer == Layer::Drops { drop.or(brick) } else { brick.or(drop) };
        match (self.touched(level), ink) {
            (Some(bumper), _) if ink.is_none() || self.layer == Layer::Bumpers => {
                self.turn_to(Layer::Bumpers);
                self.choose(bumper, level);
            }
            (_, Some(ink)) => self.dip(ink),
            _ => {}
        }
    }
}
