//! Turns the time between frames into whole ticks, so that the frame rate never changes a game.

use std::time::Duration;

use rules::game::Ticks;
use storage::Percent;

/// The most that one frame catches up. A longer stall slows the game, and skips none of it.
const MOST_TICKS: u128 = 8;
/// Time is counted in whole parts of a tick, so that no rounding builds up: a nanosecond at a
/// speed of 1% is `Ticks::PER_SECOND` of them.
const PARTS_PER_TICK: u128 = 100 * Duration::from_secs(1).as_nanos();

#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    parts: u128,
}

impl Clock {
    /// How many ticks are due after this much time.
    pub fn advance(&mut self, elapsed: Duration, speed: Percent) -> u32 {
        self.parts += elapsed.as_nanos() * u128::from(speed.0) * u128::from(Ticks::PER_SECOND);
        let due = self.parts / PARTS_PER_TICK;
        self.parts %= PARTS_PER_TICK;
        due.min(MOST_TICKS) as u32
    }

    pub fn between(self) -> Between {
        Between(self.parts as f32 / PARTS_PER_TICK as f32)
    }
}

/// The moment that is drawn: from 0 at the tick before last to 1 at the last.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Between(pub f32);

impl Between {
    pub const LATEST: Self = Self(1.0);

    /// How far that moment is behind the game.
    pub fn seconds_behind(self) -> f32 {
        (1.0 - self.0) * rules::game::TICK_SECONDS
    }
}

#[cfg(test)]
mod tests {
    use physics::random::Seed;
    use rules::game::birds::Presence;
    use rules::game::pong::{Layout, Pong};
    use rules::game::{Game, Input, Steer};

    use super::*;

    fn ten_seconds_at(frames_per_second: u32) -> Pong {
        let mut game = Pong::new(Layout::Bumpers, Presence::Invited, Seed(1));
        let (mut clock, end) =
            (Clock::default(), |frame| Duration::from_secs(frame) / frames_per_second);
        for frame in 0..10 * u64::from(frames_per_second) {
            for _ in 0..clock.advance(end(frame + 1) - end(frame), Percent(100)) {
                let steer = Steer::push((game.tick().0 / 50 % 3) as f32 - 1.0);
                game.step(&[Input { steer, ..Input::default() }; 2]);
            }
        }
        game
    }

    #[test]
    fn the_same_inputs_give_the_same_game_at_any_frame_rate() {
        let usual = ten_seconds_at(60);
        assert_eq!(usual.tick(), Ticks(1_200));
        for rate in [30, 144, 240] {
            assert!(ten_seconds_at(rate) == usual, "{rate}");
        }
    }

    #[test]
    fn a_stall_slows_the_game_and_leaves_no_debt() {
        let mut clock = Clock::default();
        assert_eq!(clock.advance(Duration::from_secs(5), Percent(100)), 8);
        assert_eq!(clock.advance(Duration::from_millis(17), Percent(100)), 2);
    }

    #[test]
    fn the_game_speed_scales_the_ticks() {
        let mut clock = Clock::default();
        assert_eq!(clock.advance(Duration::from_millis(75), Percent(50)), 4);
        assert_eq!(clock.between(), Between(0.5));
    }
}
