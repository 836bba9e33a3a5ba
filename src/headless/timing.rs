//! The mean and median of any number of durations, in bounded memory.

use std::collections::BTreeMap;
use std::time::Duration;

/// Low bits of an `f32` that are dropped. The rest tell times apart to 1 part in 1,000.
const DROPPED_BITS: u32 = 13;

#[derive(Default)]
pub struct Timing {
    /// How many times fell in each bucket.
    buckets: BTreeMap<u32, u32>,
    total: Duration,
    count: u32,
}

impl Timing {
    pub fn add(&mut self, time: Duration) {
        let milliseconds = time.as_secs_f32() * 1e3;
        *self.buckets.entry(milliseconds.to_bits() >> DROPPED_BITS).or_default() += 1;
        self.total += time;
        self.count += 1;
    }

    pub fn mean_ms(&self) -> f32 {
        self.total.checked_div(self.count).unwrap_or_default().as_secs_f32() * 1e3
    }

    pub fn median_ms(&self) -> f32 {
        let mut passed = 0;
        let middle = self.buckets.iter().find(|(_, count)| {
            passed += *count;
            passed > self.count / 2
        });
        middle.map_or(0.0, |(bucket, _)| f32::from_bits(bucket << DROPPED_BITS))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_million_times_take_a_few_thousand_buckets_and_give_the_right_middle() {
        let mut timing = Timing::default();
        (0..1_000_000).for_each(|step| timing.add(Duration::from_nanos(1_000_000 + 2 * step)));
        timing.add(Duration::from_secs(1_000));
        assert!(timing.buckets.len() < 2_000);
        assert!((timing.median_ms() - 2.0).abs() < 0.005 && (timing.mean_ms() - 3.0).abs() < 0.005);
    }
}
