//! Times a try at a level, tenth by tenth, so that it can be raced against the best.

use rules::game::Ticks;
use storage::{Best, Splits};

use crate::view::figures::tenths;

#[derive(Debug, Default)]
pub struct Stopwatch {
    /// For each tenth that is done. One that was done before a saved game was continued has no time.
    splits: Vec<Option<Ticks>>,
    /// Of the last look, in this try.
    time: Option<Ticks>,
}

impl Stopwatch {
    /// Call after every tick, with the share of the level that is done and the time in play.
    pub fn follow(&mut self, progress: f32, time: Ticks) {
        let done = ((progress * 10.0) as usize).min(Splits::default().len());
        // Bricks may grow back, but a split stands.
        self.splits.resize(done.max(self.splits.len()), self.time.and(Some(time)));
        self.time = Some(time);
    }

    pub fn splits(&self) -> Option<Splits> {
        Option::<Vec<_>>::from_iter(self.splits.iter().copied())?.try_into().ok()
    }

    /// In tenths of a second, and negative when ahead of the `best`. It is the gap at the last
    /// split, until the next is overdue by more.
    pub fn gap(&self, best: Best) -> Option<i64> {
        let theirs = |index: usize| best.splits.and_then(|it| it.get(index).copied());
        let behind = |ours: Ticks, theirs: Ticks| tenths(ours) - tenths(theirs);
        let last = self.splits.len().checked_sub(1);
        let at_last = last.and_then(|index| Some(behind(self.splits[index]?, theirs(index)?)));
        let overdue = behind(self.time?, theirs(self.splits.len()).unwrap_or(best.time));
        at_last.max(Some(overdue).filter(|&it| it > at_last.unwrap_or(0)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A tenth every ten seconds.
    fn best() -> Best {
        let splits = Some(std::array::from_fn(|at| Ticks::from_seconds(10.0 * (at + 1) as f32)));
        let (medals, era) = Default::default();
        Best { points: 0, time: Ticks::from_seconds(100.0), medals, splits, era }
    }

    fn gaps<const N: usize>(best: Best, looks: [(f32, f32); N]) -> [Option<i64>; N] {
        let mut watch = Stopwatch::default();
        looks.map(|(progress, seconds)| {
            watch.follow(progress, Ticks::from_seconds(seconds));
            watch.gap(best)
        })
    }

    #[test]
    fn a_lead_holds_until_the_next_split_would_lose_it() {
        let looks =
            [(0.0, 0.0), (0.12, 8.0), (0.15, 15.0), (0.15, 19.0), (0.15, 23.0), (0.2, 24.0)];
        assert_eq!(
            gaps(best(), looks),
            [None, Some(-20), Some(-20), Some(-10), Some(30), Some(40)]
        );
    }

    #[test]
    fn a_best_with_no_splits_tells_only_when_its_time_has_passed() {
        let looks = [(0.0, 0.0), (0.5, 20.0), (0.95, 101.0)];
        assert_eq!(gaps(Best { splits: None, ..best() }, looks), [None, None, Some(10)]);
    }

    #[test]
    fn only_a_try_that_was_timed_from_its_start_has_splits() {
        for (start, has_splits) in [(0.0, true), (0.3, false)] {
            let mut watch = Stopwatch::default();
            watch.follow(start, Ticks(1));
            watch.follow(1.0, Ticks(9));
            assert_eq!(watch.splits(), has_splits.then_some([Ticks(9); 9]));
        }
    }
}
