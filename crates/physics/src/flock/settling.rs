//! Resolves a step's collisions, until nothing overlaps.
//!
//! Pushing two birds apart can push one of them into a third. Rather than test the whole flock
//! again, each further pass tests only the birds that the last one moved. In open flight they
//! are a few in a hundred, and after a pass or two there are none.

use std::mem;

use fearless_simd::Level;
use sfml::graphics::FloatRect;

use super::bird::BirdId;
use super::columns::Columns;
use super::enclosure::Enclosure;
use super::grid::Grid;
use super::knocks::Knocks;
use super::pairs::{self, Pair};
use super::rules::Bounce;
use super::survey::Survey;
use crate::collision::{Body, Settled, Shape, circle_circle};
use crate::geometry::{Circle, Degrees, Vec2};

/// Overlap between birds that counts as touching, in units.
const TOUCHING: f32 = 0.1;
/// What a step does about birds that are pressed together. No bird is ever left in a wall or an obstacle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crush {
    Undone,
    /// For birds so small on the screen that an overlap cannot be seen. It is far cheaper.
    Eased,
}

impl Crush {
    /// Bounds the time that it can take. What is left of it waits for the next step.
    fn most_passes(self) -> usize {
        match self {
            Self::Undone => 48,
            Self::Eased => 1,
        }
    }
}

/// Whether the grid still finds every bird.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sorting {
    Holds,
    Stale,
}

/// What settling reads and never changes.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub level: Level,
    pub bounds: FloatRect,
    pub bounce: Bounce,
    pub crush: Crush,
    pub obstacles: &'a [Shape],
    pub grid: &'a Grid,
    pub survey: &'a Survey,
}

pub fn settle(birds: &mut Columns, knocks: &mut Knocks, setting: Setting) -> Sorting {
    let contacts = setting.survey.contacts(setting.level, birds, setting.grid);
    let mut settling =
        Settling { birds, knocks, setting, moved: Vec::new(), sorting: Sorting::Holds };

    for &index in contacts.iter().flat_map(|batch| &batch.with_solids) {
        settling.place(index, settling.birds.body(index));
    }
    for &pair in contacts.iter().flat_map(|batch| &batch.pairs) {
        settling.collide(pair);
    }
    for _ in 0..setting.crush.most_passes() {
        if settling.moved.is_empty() {
            break;
        }
        for pair in settling.new_overlaps() {
            settling.collide(pair);
        }
    }
    settling.sorting
}

struct Settling<'a> {
    birds: &'a mut Columns,
    knocks: &'a mut Knocks,
    setting: Setting<'a>,
    /// The birds that have been pushed since they were last tested.
    moved: Vec<usize>,
    sorting: Sorting,
}

impl Settling<'_> {
    fn collide(&mut self, (first, second): Pair) {
        let (mut one, mut other) = (self.birds.body(first), self.birds.body(second));
        let Some(mut manifold) = circle_circle(one.circle(), other.circle()) else { return };
        if manifold.penetration <= TOUCHING {
            return;
        }
        let identity = &self.birds.identity;
        if one.centre == other.centre {
            manifold.normal = parting_direction(identity[second].0);
        }

        let closing_speed = (other.velocity - one.velocity).dot(manifold.normal);
        self.setting.bounce.resolve(&mut one, &mut other, manifold);
        self.knocks.record(&identity[first], &one, manifold.normal, closing_speed);
        self.knocks.record(&identity[second], &other, -manifold.normal, closing_speed);
        self.place(first, one);
        self.place(second, other);
    }

    /// Stores a bird's body, once the walls and obstacles have had their say. Every push ends
    /// here, so however hard birds press on each other, none is left inside anything else.
    #[inline]
    fn place(&mut self, index: usize, mut body: Body) {
        let Setting { grid, survey, .. } = self.setting;
        let home = Circle::new(survey.sorted_at(index), grid.slack());
        if survey.nearby.has_any(index) || !home.contains(body.centre) {
            self.enclose(index, &mut body, home);
        }
        if body.centre != self.birds.centre.get(index) {
            self.moved.push(index);
        }
        self.birds.centre.set(index, body.centre);
        self.birds.velocity.set(index, body.velocity);
    }

    fn enclose(&mut self, index: usize, body: &mut Body, home: Circle) {
        let Setting { bounds, obstacles, survey, .. } = self.setting;
        let identity = &self.birds.identity[index];
        let knock =
            &mut |body: &Body, normal, speed| self.knocks.record(identity, body, normal, speed);

        let settled = Enclosure { bounds, obstacles: survey.nearby.of(index) }.bounce(body, knock);
        // Away from home, the bird may have met an obstacle that was not near it before.
        if settled == Settled::Wedged || !home.contains(body.centre) {
            let whole = Enclosure { bounds, obstacles: obstacles.iter().copied() };
            if whole.bounce(body, knock) == Settled::Wedged {
                whole.release(body);
            }
            if !home.contains(body.centre) {
                self.sorting = Sorting::Stale;
            }
        }
    }

    /// The overlaps of the birds that have moved.
    fn new_overlaps(&mut self) -> Vec<Pair> {
        let mut moved = mem::take(&mut self.moved);
        moved.sort_unstable();
        moved.dedup();
        pairs::of(self.setting.level, &moved, TOUCHING, self.birds, self.setting.grid)
    }
}

/// The normal for two birds on one spot. With the same one for all, a heap of them would jam
/// in single file.
fn parting_direction(bird: BirdId) -> Vec2 {
    /// In whole degrees. Its multiples spread evenly round a circle.
    const GOLDEN_ANGLE: u32 = 137;

    Degrees((bird.0.wrapping_mul(GOLDEN_ANGLE) % 360) as f32 - 180.0).direction()
}
