//! Which device has a paddle: the one that was used last.

use rules::game::Steer;

use crate::ui::window::Cursor;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// Or a gamepad.
    #[default]
    Keys,
    Mouse,
}

impl Device {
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
            Self::Mouse => Steer::towards(pointer),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_takes_the_paddle_from_a_mouse_that_lies_still() {
        let mut device = Device::Mouse;
        assert_eq!(device.steer(0.0, 300.0), Steer::Towards(300));
        assert_eq!(device.steer(-1.0, 300.0), Steer::Push(-127));
        assert_eq!(device.steer(0.0, 300.0), Steer::Push(0));
    }
}
