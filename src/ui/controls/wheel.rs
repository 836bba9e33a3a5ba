//! Counts whole notches out of a wheel's turns, which a touchpad sends in fractions.

use std::time::Duration;

/// After fractions have made a notch, so that one swipe is not many pages.
const REST: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Debug, Default)]
pub struct Wheel {
    sum: f32,
    resting: Duration,
}

impl Wheel {
    /// The notch that this `turn` completes: -1, 1, or else 0.
    pub fn turn(&mut self, turn: f32) -> isize {
        let is_fine = turn.abs() != 1.0;
        if is_fine && !self.resting.is_zero() {
            return 0;
        }
        self.sum = if self.sum * turn > 0.0 { self.sum + turn } else { turn };
        if self.sum.abs() < 1.0 {
            return 0;
        }
        *self = Self { sum: 0.0, resting: if is_fine { REST } else { Duration::ZERO } };
        turn.signum() as isize
    }

    pub fn pass(&mut self, elapsed: Duration) {
        self.resting = self.resting.saturating_sub(elapsed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The notches of one turn every 20 ms.
    fn notches(turns: &[f32]) -> isize {
        let mut wheel = Wheel::default();
        let notch = |&turn| {
            wheel.pass(Duration::from_millis(20));
            wheel.turn(turn)
        };
        turns.iter().map(notch).sum()
    }

    #[test]
    fn fine_scrolling_adds_up_and_a_swipe_is_not_many_pages() {
        assert_eq!([notches(&[0.125; 7]), notches(&[0.125; 8]), notches(&[-0.25; 4])], [0, 1, -1]);
        assert_eq!(notches(&[2.5; 10]), 1);
        assert_eq!(notches(&[0.75, -0.5, 0.75]), 0);
    }

    #[test]
    fn every_notch_of_a_real_wheel_counts() {
        assert_eq!(notches(&[-1.0; 10]), -10);
    }
}
