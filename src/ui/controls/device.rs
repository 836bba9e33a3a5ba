//! Which device has a paddle: the one that was really used last.

use rules::game::Steer;

use crate::ui::window::Cursor;

/// What a player has in their hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hardware {
    Keys,
    Mouse,
    Pad,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Device {
    /// Or a gamepad. A mouse that is moved just as they are let go takes over in the next tick.
    Keys {
        was_mouse_moved: bool,
    },
    Mouse,
}

impl Device {
    pub const KEYS: Self = Self::Keys { was_mouse_moved: false };

    pub fn cursor(self) -> Cursor {
        match self {
            Self::Keys { .. } => Cursor::Hidden,
            Self::Mouse => Cursor::Captive,
        }
    }

    /// `push` runs from -1 to 1, and `pointer` is a place along the paddle's lane.
    pub fn steer(&mut self, push: f32, pointer: f32, is_mouse_moved: bool) -> Steer {
        *self = match *self {
            _ if push != 0.0 => Self::Keys { was_mouse_moved: is_mouse_moved },
            Self::Keys { was_mouse_moved: false } if !is_mouse_moved => Self::KEYS,
            _ => Self::Mouse,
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
        let (mut device, mut controls) = (Device::KEYS, crate::ui::controls::Controls::new());
        controls.place_pointer(physics::geometry::vec2(800.0, 0.0));
        let moves = [(-1.0, 801), (0.0, 802), (0.0, 650), (0.0, 651), (1.0, 651), (0.0, 652)].map(
            |(push, x)| {
                let event = sfml::window::Event::MouseMoved { x, y: 0 };
                controls.note(
                    event,
                    crate::ui::paint::Letterbox::new(1280, 720),
                    &Default::default(),
                );
                let steer = device.steer(push, controls.pointer.x, controls.has_pointer_moved());
                controls.end_tick();
                steer
            },
        );
        let (push, towards) = (Steer::push, Steer::towards);
        assert_eq!(
            moves,
            [push(-1.0), push(0.0), towards(650.0), towards(651.0), push(1.0), push(0.0)]
        );
    }
}
