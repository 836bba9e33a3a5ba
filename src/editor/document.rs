//! The levels being edited, and their earlier and undone states.

use std::cell::OnceCell;
use std::collections::VecDeque;
use std::ops::Deref;
use std::rc::Rc;

use rules::level::{Counts, Level, MAX_LEVELS, Tile, Warning};

/// Past this, the oldest changes are forgotten. It is hundreds of changes to the largest level.
pub const MOST_HISTORY_BYTES: usize = 64 << 20;
/// More than a level holds besides its grid.
const OVERHEAD_BYTES: usize = 2 << 10;

/// A level, with what is too slow to work out from it in every frame.
#[derive(Clone, Debug)]
pub struct Sheet {
    level: Level,
    review: OnceCell<Review>,
}

#[derive(Clone, Debug)]
pub struct Review {
    pub counts: Counts,
    pub warnings: Vec<Warning>,
}

impl Sheet {
    fn of(level: Level) -> Rc<Self> {
        Rc::new(Self { level, review: OnceCell::new() })
    }

    pub fn review(&self) -> &Review {
        self.review.get_or_init(|| Review { counts: self.counts(), warnings: self.warnings() })
    }

    fn bytes(&self) -> usize {
        let (columns, rows) = self.tiles.size();
        let warned = self.review.get().into_iter().flat_map(|it| &it.warnings);
        let warned: usize = warned.map(|warning| size_of_val(&warning.cells[..])).sum();
        OVERHEAD_BYTES + columns * rows * size_of::<Tile>() + warned
    }
}

impl Deref for Sheet {
    type Target = Level;

    fn deref(&self) -> &Level {
        &self.level
    }
}

/// A pack's levels at one moment. Snapshots share the levels that they have in common.
#[derive(Clone, Debug, Default)]
pub struct Snapshot(Vec<Rc<Sheet>>);

impl Snapshot {
    pub fn of(levels: Vec<Level>) -> Self {
        Self(levels.into_iter().map(Sheet::of).collect())
    }

    pub fn to_levels(&self) -> Vec<Level> {
        self.0.iter().map(|sheet| sheet.level.clone()).collect()
    }
}

impl PartialEq for Snapshot {
    fn eq(&self, other: &Self) -> bool {
        self.0.len() == other.0.len()
            && self.0.iter().zip(&other.0).all(|(a, b)| Rc::ptr_eq(a, b) || a.level == b.level)
    }
}

/// A kind of edit. Edits of one kind in a row are undone together, until `seal` parts them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Run {
    Gesture,
    BumperSize,
    Flock,
    Motion,
    GridSize,
    Scenery,
    Typing,
    Colour,
    Scale,
    Wall,
    Goal,
    GoalCount,
}

#[derive(Clone, Debug)]
struct State {
    levels: Snapshot,
    index: usize,
}

/// One thing to undo. Either way it is taken, it shows the level that it changed.
struct Change {
    before: State,
    after: State,
}

impl Change {
    /// That it may be alone in keeping: its two lists, and the level that was on show.
    fn bytes(&self) -> usize {
        let list = |state: &State| size_of_val(&state.levels.0[..]);
        list(&self.before) + list(&self.after) + self.before.sheet().bytes()
    }
}

impl State {
    fn sheet(&self) -> &Rc<Sheet> {
        &self.levels.0[self.index]
    }
}

pub struct Document {
    now: State,
    /// The run that is under way, and the state that it began from.
    open: Option<(Run, State)>,
    done: VecDeque<Change>,
    undone: Vec<Change>,
}

impl Document {
    /// There is at least one level, and `index` is among them.
    pub fn new(levels: Vec<Level>, index: usize) -> Self {
        let now = State { levels: Snapshot::of(levels), index };
        Self { now, open: None, done: VecDeque::new(), undone: Vec::new() }
    }

    pub fn snapshot(&self) -> &Snapshot {
        &self.now.levels
    }

    pub fn levels(&self) -> &[Rc<Sheet>] {
        &self.now.levels.0
    }

    pub fn index(&self) -> usize {
        self.now.index
    }

    /// The one on show.
    pub fn level(&self) -> &Level {
        self.sheet()
    }

    pub fn sheet(&self) -> &Rc<Sheet> {
        self.now.sheet()
    }

    /// Of the level at `index`. A gesture changes it in every frame, so until that ends it is as before.
    pub fn review(&self, index: usize) -> &Review {
        match &self.open {
            Some((Run::Gesture, before)) => before.levels.0[index].review(),
            _ => self.levels()[index].review(),
        }
    }

    pub fn show(&mut self, index: usize) {
        self.seal();
        self.now.index = index.min(self.levels().len() - 1);
    }

    /// Changes the level on show.
    pub fn edit<T>(&mut self, run: Run, change: impl FnOnce(&mut Level) -> T) -> T {
        self.begin(run);
        let sheet = Rc::make_mut(&mut self.now.levels.0[self.now.index]);
        sheet.review.take();
        change(&mut sheet.level)
    }

    /// As `edit`, but in place of the run's earlier edits: a box that shrinks again gives back
    /// what it covered, and so does a grid that grows again.
    pub fn revise<T>(&mut self, run: Run, change: impl FnOnce(&mut Level) -> T) -> T {
        self.now = self.begin(run).clone();
        self.edit(run, change)
    }

    /// Takes back the run that is under way, without a trace.
    pub fn abandon(&mut self) {
        if let Some((_, before)) = self.open.take() {
            self.now = before;
        }
    }

    /// Ends the run that is under way.
    pub fn seal(&mut self) {
        if let Some((_, before)) = self.open.take() {
            self.record(before);
        }
    }

    pub fn has_room(&self) -> bool {
        self.levels().len() < MAX_LEVELS
    }

    /// Puts `level` after the one on show, and shows it.
    pub fn insert(&mut self, level: Level) {
        if self.has_room() {
            self.rearrange(|levels, index| {
                levels.insert(index + 1, Sheet::of(level));
                index + 1
            });
        }
    }

    /// A pack is never empty, so its only level gives way to `blank`.
    pub fn delete(&mut self, blank: Level) {
        self.rearrange(|levels, index| {
            levels.remove(index);
            if levels.is_empty() {
                levels.push(Sheet::of(blank));
            }
            index.min(levels.len() - 1)
        });
    }

    /// Moves the level on show one place: -1 is earlier and 1 is later.
    pub fn reorder(&mut self, step: isize) {
        self.rearrange(|levels, index| {
            let goal = index.saturating_add_signed(step).min(levels.len() - 1);
            levels.swap(index, goal);
            goal
        });
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty() || self.is_mid_change()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty() && !self.is_mid_change()
    }

    pub fn undo(&mut self) {
        self.seal();
        if let Some(change) = self.done.pop_back() {
            self.now = change.before.clone();
            self.undone.push(change);
        }
    }

    pub fn redo(&mut self) {
        self.seal();
        if let Some(change) = self.undone.pop() {
            self.now = change.after.clone();
            self.done.push_back(change);
        }
    }

    fn is_mid_change(&self) -> bool {
        self.open.as_ref().is_some_and(|(_, before)| before.levels != self.now.levels)
    }

    fn begin(&mut self, run: Run) -> &State {
        if self.open.as_ref().is_some_and(|&(open, _)| open != run) {
            self.seal();
        }
        &self.open.get_or_insert_with(|| (run, self.now.clone())).1
    }

    /// `change` is given the index on show, and gives the next.
    fn rearrange(&mut self, change: impl FnOnce(&mut Vec<Rc<Sheet>>, usize) -> usize) {
        self.seal();
        let before = self.now.clone();
        self.now.index = change(&mut self.now.levels.0, before.index);
        self.record(before);
    }

    fn record(&mut self, before: State) {
        if before.levels != self.now.levels {
            self.done.push_back(Change { before, after: self.now.clone() });
            self.undone.clear();
            let mut bytes: usize = self.done.iter().map(Change::bytes).sum();
            while let Some(oldest) = self.done.pop_front_if(|_| bytes > MOST_HISTORY_BYTES) {
                bytes -= oldest.bytes();
            }
        }
    }
}
