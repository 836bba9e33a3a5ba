//! The fade from one screen or level to the next.

use std::time::Duration;

use super::paint::palette::INK;
use super::paint::{Canvas, Motion, Shade};

const LIFT: Duration = Duration::from_millis(220);
/// A slow frame, such as the first of a new screen, lifts it by no more than this.
const LONGEST_STEP: Duration = Duration::from_millis(35);

#[derive(Debug, Default)]
pub struct Curtain {
    left: Duration,
}

impl Curtain {
    pub fn lower(&mut self) {
        self.left = LIFT;
    }

    /// Lifts it a little, and says whether it was still down.
    pub fn update(&mut self, elapsed: Duration) -> bool {
        let was_down = !self.left.is_zero();
        self.left = self.left.saturating_sub(elapsed.min(LONGEST_STEP));
        was_down
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if !self.left.is_zero() && canvas.look.motion == Motion::Full {
            canvas.veil(INK.faded(self.left.div_duration_f32(LIFT)));
        }
    }
}
