//! The broad phase between birds and what stands still: which walls and obstacles each is near.
//!
//! Each obstacle asks the grid for its birds, so a million birds in open sky cost nothing, and
//! neither do bricks with no bird about.

use std::ops::Range;

use sfml::graphics::FloatRect;

use super::bird::RADIUS;
use super::columns::Columns;
use super::grid::Grid;
use crate::collision::Shape;
use crate::geometry::{Bounds, vec2};

/// A bird's index, and something that it is near.
pub type Sighting = (usize, Shape);

#[derive(Clone, Debug, Default)]
pub struct Nearby {
    /// Sorted by bird.
    sightings: Vec<Sighting>,
    /// For each bird. It spares most of them a search.
    has_any: Vec<bool>,
}

impl Nearby {
    /// Finds at least everything within `margin` of a bird's edge.
    pub fn find(
        &mut self,
        birds: &Columns,
        grid: &Grid,
        solids: impl Iterator<Item = Shape>,
        margin: f32,
    ) {
        let Self { sightings, has_any } = self;
        sightings.clear();
        has_any.clear();
        has_any.resize(birds.len(), false);
        for shape in solids {
            let area = shape.bounds().grown(RADIUS.end + margin);
            for bird in grid.runs_in(area).flatten() {
                let centre = birds.centre.get(bird);
                if area.nearest_to(centre) == centre {
                    sightings.push((bird, shape));
                    has_any[bird] = true;
                }
            }
        }
        sightings.sort_by_key(|&(bird, _)| bird);
    }

    /// Each of the `birds` that is near anything, with what it is near.
    pub fn among(
        &self,
        birds: Range<usize>,
    ) -> impl Iterator<Item = (usize, impl Iterator<Item = Shape>)> {
        let groups = self.from(birds.start).chunk_by(|one, next| one.0 == next.0);
        groups.map(|same| (same[0].0, shapes(same))).take_while(move |&(bird, _)| bird < birds.end)
    }

    #[inline]
    pub fn has_any(&self, bird: usize) -> bool {
        self.has_any[bird]
    }

    pub fn of(&self, bird: usize) -> impl Iterator<Item = Shape> + Clone {
        let rest = self.from(bird);
        shapes(&rest[..rest.iter().take_while(|sighting| sighting.0 == bird).count()])
    }

    fn from(&self, bird: usize) -> &[Sighting] {
        &self.sightings[self.sightings.partition_point(|sighting| sighting.0 < bird)..]
    }
}

fn shapes(sightings: &[Sighting]) -> impl Iterator<Item = Shape> + Clone {
    sightings.iter().map(|&(_, shape)| shape)
}

/// Four slabs that enclose `bounds`.
pub fn walls(bounds: FloatRect) -> [Shape; 4] {
    let (across, down) = (vec2(bounds.width, 0.0), vec2(0.0, bounds.height));
    [-across, across, -down, down]
        .map(|shift| Shape::Rect(FloatRect::from_vecs(bounds.position() + shift, bounds.size())))
}
