//! What each button of the mouse and the gamepad does in play. In menus their work is fixed, so no
//! setting can lock a player out.

use sfml::window::mouse;
use strum::{IntoStaticStr, VariantArray};

use super::control::Control;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Button {
    MouseLeft,
    MouseRight,
    MouseMiddle,
    MouseBack,
    MouseForward,
    PadSouth,
    PadEast,
    PadWest,
    PadNorth,
    PadLeftShoulder,
    PadRightShoulder,
    PadLeftTrigger,
    PadRightTrigger,
    PadLeftStick,
    PadRightStick,
    PadSelect,
    /// It always pauses, since a gamepad has no other way out of a game.
    PadStart,
}

impl Button {
    pub fn of_mouse(button: mouse::Button) -> Self {
        match button {
            mouse::Button::Left => Self::MouseLeft,
            mouse::Button::Right => Self::MouseRight,
            mouse::Button::Middle => Self::MouseMiddle,
            mouse::Button::XButton1 => Self::MouseBack,
            mouse::Button::XButton2 => Self::MouseForward,
        }
    }

    pub fn is_of_mouse(self) -> bool {
        self as usize <= Self::MouseForward as usize
    }

    /// Those that can be given other work.
    pub fn rebindable() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied().filter(|&button| button != Self::PadStart)
    }

    fn usual_work(self) -> Option<Control> {
        match self {
            Self::MouseLeft | Self::PadSouth => Some(Control::Fire),
            Self::MouseRight | Self::PadWest | Self::PadRightTrigger => Some(Control::Whistle),
            Self::MouseMiddle | Self::PadLeftTrigger => Some(Control::Hurry),
            Self::MouseBack | Self::MouseForward | Self::PadStart => Some(Control::Pause),
            Self::PadNorth => Some(Control::Birds),
            Self::PadSelect => Some(Control::Clip),
            Self::PadEast
            | Self::PadLeftShoulder
            | Self::PadRightShoulder
            | Self::PadLeftStick
            | Self::PadRightStick => None,
        }
    }
}

/// A button works at most one control, so there are no conflicts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Buttons(pub(super) [Option<Control>; Button::VARIANTS.len()]);

impl Default for Buttons {
    fn default() -> Self {
        Self(std::array::from_fn(|index| Button::VARIANTS[index].usual_work()))
    }
}

impl Buttons {
    /// All that a button can be given to do.
    pub const WORK: [Option<Control>; 8] = [
        None,
        Some(Control::Fire),
        Some(Control::Whistle),
        Some(Control::Hurry),
        Some(Control::Pause),
        Some(Control::Birds),
        Some(Control::Retry),
        Some(Control::Clip),
    ];

    pub fn control(&self, button: Button) -> Option<Control> {
        self.0[button as usize]
    }

    pub fn working(&self, control: Control) -> impl Iterator<Item = Button> {
        Button::VARIANTS.iter().copied().filter(move |&it| self.control(it) == Some(control))
    }

    /// Nothing changes unless the `button` is rebindable, and this is [work](Self::WORK) for one.
    pub fn rebind(&mut self, button: Button, work: Option<Control>) {
        if button != Button::PadStart && Self::WORK.contains(&work) {
            self.0[button as usize] = work;
        }
    }
}
