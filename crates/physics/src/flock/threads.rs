//! Shares a big flock's work among threads.
//!
//! A job reads what it likes and writes only its own part, and results come back in the jobs'
//! order. So the number of threads cannot change a bit of the outcome.

use std::ops::Range;

use rayon::prelude::*;

/// Birds in one job: a whole number of lanes.
pub const BATCH: usize = 2_048;
/// With fewer birds, waking a thread costs more than it saves.
const FEWEST_TO_SHARE: usize = 4 * BATCH;

/// Does `work` on each of the `jobs` of a flock of so many `birds`.
pub fn share<Job: Send, Outcome: Send>(
    birds: usize,
    jobs: impl Iterator<Item = Job>,
    work: impl Fn(Job) -> Outcome + Send + Sync,
) -> Vec<Outcome> {
    if birds < FEWEST_TO_SHARE {
        jobs.map(work).collect()
    } else {
        // Left to itself, rayon ends on pieces so long that one thread waits for another.
        jobs.collect::<Vec<_>>().into_par_iter().with_max_len(1).map(work).collect()
    }
}

/// Runs `phases` on one of the pool's own threads, which saves a sleep and a wake-up for each
/// [`share`] in them.
pub fn in_pool(birds: usize, phases: impl FnOnce() + Send) {
    if birds < FEWEST_TO_SHARE { phases() } else { rayon::scope(|_| phases()) }
}

/// A column cut into jobs, each with the index of its first bird.
pub fn batches<T>(column: &mut [T]) -> impl Iterator<Item = (usize, &mut [T])> {
    (0..).step_by(BATCH).zip(column.chunks_mut(BATCH))
}

/// The indices of so many `birds`, cut into jobs.
pub fn batch_ranges(
    birds: usize,
) -> impl DoubleEndedIterator<Item = Range<usize>> + ExactSizeIterator + Clone {
    (0..birds.div_ceil(BATCH)).map(move |batch| batch * BATCH..birds.min((batch + 1) * BATCH))
}
