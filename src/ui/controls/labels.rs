//! What is written on each key. Keys are bound by position, so that depends on the layout.

use std::ffi::c_int;

use sfml::window::Scancode;

use crate::storage::KEYS;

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
            None => {
                let name = format!("{key:?}").replace("Numpad", "Pad ").replace("Escape", "Esc");
                name.strip_prefix("Num").filter(|digit| digit.len() == 1).unwrap_or(&name).into()
            }
        }
    }
}
