//! What one player holds during one tick. Keys, mouse, gamepad, bot and script come down to this.

/// Held state, not presses: the rules find those. So repeating an input is always a safe guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    pub steer: Steer,
    /// Serves, releases a stuck ball, fires the gun.
    pub fire: bool,
    /// Draws the flock to the paddle.
    pub whistle: bool,
    /// Speeds the ball up.
    pub hurry: bool,
    /// Each press calls the birds or sends them away.
    pub birds: bool,
    /// Which offer to take, from 0, if a choice is open.
    pub pick: Option<u8>,
}

/// Whole numbers of one size, so that a recorded input replays exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Steer {
    /// A key or stick: `FULL_PUSH` is hard right or down, and its negative hard left or up.
    Push(i16),
    /// A pointer: the place along the paddle's lane to go to, in units.
    Towards(i16),
}

impl Steer {
    pub const FULL_PUSH: i16 = 127;

    /// `strength` runs from -1 to 1.
    pub fn push(strength: f32) -> Self {
        Self::Push((strength.clamp(-1.0, 1.0) * f32::from(Self::FULL_PUSH)).round() as i16)
    }

    pub fn towards(place: f32) -> Self {
        Self::Towards(place.round() as i16)
    }
}

impl Default for Steer {
    fn default() -> Self {
        Self::Push(0)
    }
}
