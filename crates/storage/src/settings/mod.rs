//! What the player has chosen.

mod bindings;
mod buttons;
mod control;
mod file;
mod key_names;
mod model;
mod schema;

pub use bindings::{Bindings, Slot};
pub use buttons::{Button, Buttons};
pub use control::Control;
pub(super) use file::{merge, read};
pub use key_names::KEYS;
pub(super) use model::player_name;
pub use model::{
    FrameLimit, GAME_SPEEDS, KEY_SPEEDS, Legend, MAX_PLAYER_NAME_CHARS, MOUSE_SENSITIVITIES,
    Percent, Settings, Style, TEXT_SIZES, VOLUMES,
};
