//! What came of reading a pack: the good levels beside the problems.

use rules::level::Entry;

use super::problem::Problem;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    /// Each with its number in the pack, from 1. A bad level keeps its number.
    pub entries: Vec<(usize, Entry)>,
    pub problems: Vec<Problem>,
    /// The pack can be played in spite of these.
    pub warnings: Vec<Problem>,
}

impl Reading {
    /// Good and bad together.
    pub(super) fn levels(&self) -> usize {
        self.entries.len() + self.problems.len()
    }

    /// With its problems as warnings, and its good levels numbered without gaps.
    pub(super) fn forgiven(self) -> Self {
        let good = Self::from_iter(self.entries.into_iter().map(|(_, entry)| Ok(entry)));
        Self { warnings: [self.problems, self.warnings].concat(), ..good }
    }

    /// The levels of `more` are numbered on from these.
    pub(super) fn append(&mut self, more: Self) {
        let before = self.levels();
        self.entries.extend(more.entries.into_iter().map(|(number, it)| (before + number, it)));
        self.problems.extend(more.problems);
        self.warnings.extend(more.warnings);
    }
}

impl From<Problem> for Reading {
    fn from(problem: Problem) -> Self {
        Self { problems: vec![problem], ..Self::default() }
    }
}

impl FromIterator<Result<Entry, Problem>> for Reading {
    fn from_iter<I: IntoIterator<Item = Result<Entry, Problem>>>(levels: I) -> Self {
        let mut reading = Self::default();
        for (number, level) in (1..).zip(levels) {
            match level {
                Ok(entry) => reading.entries.push((number, entry)),
                Err(problem) => reading.problems.push(problem),
            }
        }
        reading
    }
}
