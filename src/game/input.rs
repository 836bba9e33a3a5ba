//! What one player asks for in one tick. Keys, mouse, gamepad and bot all come down to this.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    pub steer: Steer,
    /// Held: serves, releases a stuck ball, fires the gun.
    pub fire: bool,
    /// True for one tick per press.
    pub toggle_birds: bool,
}

/// Whole numbers, so that a recorded input replays exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Steer {
    /// A key or stick: -127 is hard left or up, 127 hard right or down.
    Push(i8),
    /// A pointer: the place along the paddle's lane to go to, in units.
    Towards(i16),
}

impl Steer {
    /// `strength` runs from -1 to 1.
    pub fn push(strength: f32) -> Self {
        Self::Push((strength.clamp(-1.0, 1.0) * f32::from(i8::MAX)).round() as i8)
    }
}

impl Default for Steer {
    fn default() -> Self {
        Self::Push(0)
    }
}
