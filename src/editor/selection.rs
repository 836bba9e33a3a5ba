//! The selection. It floats over the rest of the level, so moving it on gives back what it covered.

use std::rc::Rc;

use physics::collision::Cell;
use physics::geometry::{Bounds, Vec2, vec2};
use rules::level::Level;
use sfml::graphics::FloatRect;

use super::cutting::{Cutting, Fit, Place, place_of};
use super::document::{Document, Run, Sheet};
use super::viewport::Axis;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    SelectAll,
    Cut,
    Copy,
    Paste,
    Flip(Axis),
    Clear,
}

impl Edit {
    /// As they are listed.
    pub const ALL: [Self; 7] = [
        Self::SelectAll,
        Self::Cut,
        Self::Copy,
        Self::Paste,
        Self::Flip(Axis::Across),
        Self::Flip(Axis::Down),
        Self::Clear,
    ];
}

#[derive(Clone)]
struct Floating {
    cutting: Cutting,
    corner: Place,
    /// The level without it.
    ground: Level,
    /// The level as it left it. Any other change, or another level, ends the selection.
    shown: Rc<Sheet>,
    fit: Fit,
}

#[derive(Default)]
pub struct Selection {
    floating: Option<Floating>,
    /// As it was when it was picked up.
    carried_from: Option<Floating>,
    /// With the place that it came from. It outlasts the level and the pack.
    clipboard: Option<(Cutting, Place)>,
}

impl Selection {
    /// In the level's units.
    pub fn area(&self, document: &Document) -> Option<FloatRect> {
        let Floating { cutting, corner, .. } =
            self.floating.as_ref().filter(|it| it.is_in(document))?;
        let units = |Place { x, y }| {
            vec2(x as f32, y as f32).cwise_mul(document.level().tiling().cell_size)
        };
        Some(FloatRect::from_vecs(units(*corner), units(cutting.size())))
    }

    pub fn is_cropped(&self) -> bool {
        self.floating.as_ref().is_some_and(|it| it.fit == Fit::Cropped)
    }

    pub fn allows(&self, edit: Edit, document: &Document) -> bool {
        match edit {
            Edit::SelectAll => true,
            Edit::Paste => self.clipboard.is_some(),
            Edit::Cut | Edit::Copy | Edit::Flip(_) | Edit::Clear => self.area(document).is_some(),
        }
    }

    /// The rectangle that has these two corners.
    pub fn mark(&mut self, document: &Document, [a, b]: [Cell; 2]) {
        let [first, last] = [usize::min, usize::max]
            .map(|end| Cell { row: end(a.row, b.row), column: end(a.column, b.column) });
        let mut ground = document.level().clone();
        let cutting = Cutting::take(&mut ground, first, last);
        self.floating = Some(Floating {
            cutting,
            corner: place_of(first),
            ground,
            shown: document.sheet().clone(),
            fit: Fit::Whole,
        });
    }

    /// Leaves it where it lies.
    pub fn end(&mut self) {
        self.floating = None;
    }

    /// Gives the way from `cell` to its corner, if that cell is in it.
    pub fn pick_up(&mut self, document: &Document, cell: Cell) -> Option<Place> {
        let middle = document.level().tiling().bounds_of(cell).centre();
        self.area(document).filter(|area| area.contains(middle))?;
        self.carried_from.clone_from(&self.floating);
        Some(self.floating.as_ref()?.corner - place_of(cell))
    }

    /// The document has been put back as it was, and this follows.
    pub fn put_back(&mut self) {
        self.floating = self.carried_from.take();
    }

    pub fn carry(&mut self, document: &mut Document, corner: Place) {
        if let Some(floating) = &mut self.floating
            && floating.nearest_fit(corner) != floating.corner
        {
            floating.corner = floating.nearest_fit(corner);
            floating.lay(document);
        }
    }

    /// What is pasted goes where it came from, if that is `visible`, and otherwise into the middle of the view.
    pub fn obey(&mut self, edit: Edit, document: &mut Document, visible: FloatRect) {
        document.seal();
        self.floating.take_if(|it| !it.is_in(document));
        match (edit, &mut self.floating) {
            (Edit::SelectAll, _) => {
                let (columns, rows) = document.level().tiles.size();
                self.mark(
                    document,
                    [Cell { row: 0, column: 0 }, Cell { row: rows - 1, column: columns - 1 }],
                );
            }
            (Edit::Paste, _) => self.paste(document, visible),
            (_, None) => {}
            (Edit::Flip(axis), Some(floating)) => {
                floating.cutting.flip(axis);
                floating.lay(document);
            }
            (
                Edit::Cut | Edit::Copy | Edit::Clear,
                Some(Floating { cutting, corner, ground, .. }),
            ) => {
                if edit != Edit::Clear {
                    self.clipboard = Some((cutting.clone(), *corner));
                }
                if edit != Edit::Copy {
                    document.edit(Run::Gesture, |level| level.clone_from(ground));
                    self.end();
                }
            }
        }
        document.seal();
    }

    fn paste(&mut self, document: &mut Document, visible: FloatRect) {
        let Some((cutting, corner)) = self.clipboard.clone() else { return };
        let (cell_size, half) = (document.level().tiling().cell_size, cutting.size() / 2);
        let Place { x, y } = corner + half;
        let Vec2 { x: column, y: row } = visible.centre().cwise_div(cell_size);
        let is_in_view = visible.contains(vec2(x as f32, y as f32).cwise_mul(cell_size));
        let corner =
            if is_in_view { corner } else { Place::new(column as isize, row as isize) - half };
        let (ground, shown) = (document.level().clone(), document.sheet().clone());
        let floating =
            self.floating.insert(Floating { cutting, corner, ground, shown, fit: Fit::Whole });
        floating.corner = floating.nearest_fit(corner);
        floating.lay(document);
    }
}

impl Floating {
    fn is_in(&self, document: &Document) -> bool {
        Rc::ptr_eq(&self.shown, document.sheet())
    }

    /// Where none of it is off the grid; or, if it is the larger, none of the grid is off it.
    fn nearest_fit(&self, corner: Place) -> Place {
        let tiling = self.ground.tiling();
        let room =
            place_of(Cell { row: tiling.rows, column: tiling.columns }) - self.cutting.size();
        let within = |at: isize, room: isize| at.clamp(room.min(0), room.max(0));
        Place::new(within(corner.x, room.x), within(corner.y, room.y))
    }

    fn lay(&mut self, document: &mut Document) {
        self.fit = document.edit(Run::Gesture, |level| {
            level.clone_from(&self.ground);
            self.cutting.lay(level, self.corner)
        });
        self.shown = document.sheet().clone();
    }
}
