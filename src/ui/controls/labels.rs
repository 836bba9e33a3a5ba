//! What is written on each key. Keys are bound by position, so that depends on the layout.

use std::ffi::c_int;

use language::tr;
use sfml::window::Scancode;
use storage::{Button, KEYS};

unsafe extern "C" {
    fn flockout_key_character(scancode: c_int) -> u32;
}

/// By default, those of a US keyboard.
#[derive(Debug, Default)]
pub struct KeyLabels(Vec<(Scancode, char)>);

impl KeyLabels {
    /// Needs a display.
    pub fn of_this_layout() -> Self {
        // Digits are printed on their keys even where they take Shift, as in France.
        let keys = KEYS.iter().filter(|&&key| !format!("{key:?}").starts_with("Num"));
        let labels = keys.filter_map(|&key| {
            // SAFETY: it takes any of SFML's scancodes, and keeps nothing.
            let character = char::from_u32(unsafe { flockout_key_character(key as c_int) })?;
            (!character.is_control() && !character.is_whitespace()).then_some((key, character))
        });
        Self(labels.collect())
    }

    pub fn name(&self, key: Scancode) -> String {
        match self.0.iter().find(|&&(own, _)| own == key) {
            // A letter such as ß has no capital of one letter.
            Some(&(_, letter)) if letter.to_uppercase().len() > 1 => letter.into(),
            Some((_, letter)) => letter.to_uppercase().collect(),
            None => cap_of(key),
        }
    }
}

/// A gamepad's are named as they are on most.
pub fn cap_of_button(button: Button) -> String {
    let printed = match button {
        Button::MouseLeft => return tr!("cap-click"),
        Button::MouseRight => return tr!("cap-right-click"),
        Button::MouseMiddle => return tr!("cap-wheel"),
        Button::MouseBack => return tr!("cap-side", number = 1),
        Button::MouseForward => return tr!("cap-side", number = 2),
        Button::PadSouth => "A",
        Button::PadEast => "B",
        Button::PadWest => "X",
        Button::PadNorth => "Y",
        Button::PadLeftShoulder => "LB",
        Button::PadRightShoulder => "RB",
        Button::PadLeftTrigger => "LT",
        Button::PadRightTrigger => "RT",
        Button::PadLeftStick => "L3",
        Button::PadRightStick => "R3",
        Button::PadSelect => "Select",
        Button::PadStart => "Start",
    };
    printed.into()
}

/// For a key that types nothing, or a digit.
fn cap_of(key: Scancode) -> String {
    match key {
        Scancode::Escape => tr!("cap-escape"),
        Scancode::Enter => tr!("cap-enter"),
        Scancode::Space => tr!("cap-space"),
        Scancode::Delete => tr!("cap-delete"),
        Scancode::Up => tr!("cap-up"),
        Scancode::Down => tr!("cap-down"),
        Scancode::Left => tr!("cap-left"),
        Scancode::Right => tr!("cap-right"),
        _ => {
            let name = format!("{key:?}");
            match (name.strip_prefix("Numpad"), name.strip_prefix("Num")) {
                (Some(key), _) => tr!("cap-keypad", key),
                (_, Some(digit)) if digit.len() == 1 => digit.into(),
                _ => name,
            }
        }
    }
}
