//! Turns presses into held state, so that the rules see each one however quick they come.

#[derive(Clone, Copy, Debug, Default)]
pub struct Taps {
    waiting: u8,
    is_down: bool,
}

impl Taps {
    pub fn add(&mut self) {
        self.waiting = self.waiting.saturating_add(1);
    }

    /// Whether the button is held in the next tick: down for one, and up for one, for each press.
    pub fn next_tick(&mut self) -> bool {
        self.is_down = !self.is_down && self.waiting > 0;
        self.waiting -= u8::from(self.is_down);
        self.is_down
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_presses_between_ticks_are_still_two() {
        let mut taps = Taps::default();
        taps.add();
        taps.add();
        assert_eq!([(); 5].map(|()| taps.next_tick()), [true, false, true, false, false]);
    }
}
