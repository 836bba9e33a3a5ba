//! Which device has a paddle: the one that was used last.

use crate::app::window::Cursor;
use crate::game::Steer;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hands {
    /// Or a gamepad.
    #[default]
    Keys,
    Mouse,
}

impl Hands {
    pub fn cursor(self) -> Cursor {
        match self {
            Self::Keys => Cursor::Hidden,
            Self::Mouse => Cursor::Captive,
        }
    }

    /// `push` runs from -1 to 1, and `pointer` is a place along the paddle's lane.
    pub fn steer(&mut self, push: f32, pointer: f32) -> Steer {
        if push != 0.0 {
            *self = Self::Keys;
        }
        match self {
            Self::Keys => Steer::push(push),
            Self::Mouse => Steer::Towards(pointer.round() as i16),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_takes_the_paddle_from_a_mouse_that_lies_still() {
        let mut hands = Hands::Mouse;
        assert_eq!(hands.steer(0.0, 300.0), Steer::Towards(300));
        assert_eq!(hands.steer(-1.0, 300.0), Steer::Push(-127));
        assert_eq!(hands.steer(0.0, 300.0), Steer::Push(0));
    }
}
