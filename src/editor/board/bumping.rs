//! What the hand does to bumpers: placing, choosing, moving, sizing and removing them.

use physics::geometry::{Bounds, Circle, RIGHT, Vec2, Vector, ZERO, vec2};
use rules::level::{BUMPER_RADII, Bumper, Level};

use super::{Board, Guide, Handle, Layer};
use crate::editor::bumpers;
use crate::editor::document::{Document, Run};

/// In cells: bumpers sit on cells' middles, sides and corners.
pub(super) const SNAP: f32 = 0.5;
/// In units: how near the pointer must come to the handle that sizes a bumper.
const HANDLE_REACH: f32 = 11.0;

impl Board {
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
        let radius = self.radius * bumpers::fineness(level.tiling());
        bumpers::has_room(level).then(|| bumpers::allowed(Bumper { x, y, radius }, level.tiling()))
    }

    /// Makes the bumper under the hand, or none, the one that `size_bumper` changes.
    pub fn choose_touched(&mut self, level: &Level) {
        if self.grip.is_none() {
            self.chosen = None;
            self.touched(level).into_iter().for_each(|bumper| self.choose(bumper, level));
        }
    }

    /// Sizes the chosen bumper, and those to come.
    pub fn size_bumper(&mut self, document: &mut Document, radius: f32) {
        self.radius = radius.clamp(*BUMPER_RADII.start(), *BUMPER_RADII.end());
        let Some(old) = self.chosen(document.level()) else { return };
        let radius = self.radius * bumpers::fineness(document.level().tiling());
        let (new, mirror) = (Bumper { radius, ..old }, self.mirror);
        match self.grip {
            Some(Handle::Moving { was, .. }) => _ = self.put_bumper(document, was, new),
            Some(_) => {}
            None => {
                let sized = document.edit(Run::BumperSize, |level| {
                    bumpers::remove(level, old, mirror);
                    bumpers::add(level, new, mirror)
                });
                self.choose(sized, document.level());
            }
        }
    }

    /// The hand's place, in cells.
    pub(super) fn place(&self, level: &Level) -> Vec2 {
        self.point.cwise_div(level.tiling().cell_size)
    }

    fn is_on_handle(&self, circle: Circle) -> bool {
        let reach = HANDLE_REACH.min((self.point - circle.centre).length());
        self.guide == Guide::Pointer && Circle::new(handle(circle), reach).contains(self.point)
    }

    pub(super) fn choose(&mut self, bumper: Bumper, level: &Level) {
        (self.chosen, self.radius) =
            (Some(bumper), bumper.radius / bumpers::fineness(level.tiling()));
    }

    pub(super) fn take_bumper(&mut self, document: &mut Document) -> Option<Handle> {
        let (level, place) = (document.level(), self.place(document.level()));
        let was = self.touched(level);
        match was {
            Some(was) if self.is_on_handle(was.circle(level.tiling())) => {
                self.choose(was, level);
                return Some(Handle::Sizing { was });
            }
            Some(was) => self.choose(was, level),
            None => {
                let new = self.next_bumper(level)?;
                self.put_bumper(document, None, new);
            }
        }
        Some(Handle::Moving { was, offset: was.map_or(ZERO, |was| vec2(was.x, was.y) - place) })
    }

    pub(super) fn put_bumper(
        &mut self,
        document: &mut Document,
        was: Option<Bumper>,
        new: Bumper,
    ) -> Bumper {
        let placed = document.revise(Run::Gesture, |level| {
            if let Some(was) = was {
                bumpers::remove(level, was, self.mirror);
            }
            bumpers::add(level, new, self.mirror)
        });
        self.choose(placed, document.level());
        placed
    }

    pub(super) fn remove_bumper(&mut self, document: &mut Document) {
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

pub(super) fn snapped(place: Vec2) -> Vec2 {
    vec2((place.x / SNAP).round(), (place.y / SNAP).round()) * SNAP
}
