//! Which device has a paddle: the one that was really used last.

use rules::game::Steer;

use crate::ui::window::Cursor;

/// A pointer that has moved less than this along the lane, in units, was only jogged.
const JOG: f32 = 24.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Device {
    /// Or a gamepad. It knows where the pointer lay when they were last used, once it has looked.
    Keys {
        pointer: Option<f32>,
    },
    Mouse,
}

impl Device {
    pub const KEYS: Self = Self::Keys { pointer: None };

    pub fn cursor(self) -> Cursor {
        match self {
            Self::Keys { .. } => Cursor::Hidden,
            Self::Mouse => Cursor::Captive,
        }
    }

    /// `push` runs from -1 to 1, and `pointer` is a place along the paddle's lane.
    pub fn steer(&mut self, push: f32, pointer: f32) -> Steer {
        *self = match *self {
            _ if push != 0.0 => Self::Keys { pointer: Some(pointer) },
            Self::Keys { pointer: None } => Self::Keys { pointer: Some(pointer) },
            Self::Keys { pointer: Some(rest) } if (pointer - rest).abs() > JOG => Self::Mouse,
            unchanged => unchanged,
        };
        match self {
            Self::Keys { .. } => Steer::push(push),
            Self::Mouse => Steer::towards(pointer),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_jogged_mouse_takes_over_nothing_and_a_moved_one_has_the_paddle_until_a_key_is_pushed() {
        let mut device = Device::KEYS;
        let moves = [
            (0.0, 800.0),
            (-1.0, 801.0),
            (-1.0, 700.0),
            (0.0, 701.0),
            (0.0, 650.0),
            (0.0, 651.0),
            (1.0, 651.0),
            (0.0, 652.0),
        ];
        let (push, towards) = (Steer::push, Steer::towards);
        assert_eq!(
            moves.map(|(push, pointer)| device.steer(push, pointer)),
            [
                push(0.0),
                push(-1.0),
                push(-1.0),
                push(0.0),
                towards(650.0),
                towards(651.0),
                push(1.0),
                push(0.0)
            ]
        );
    }
}
