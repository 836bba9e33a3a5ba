//! The system's clipboard.

use std::ffi::c_void;

pub use sfml::window::clipboard::set_string as copy;

// The crate's own `get_string` panics on text that was not UTF-8, so its C functions are used.
unsafe extern "C" {
    fn sfClipboard_getUnicodeString() -> *mut c_void;
    fn sfString_getData(text: *const c_void) -> *const u32;
    fn sfString_delete(text: *mut c_void);
}

/// Its text, less whatever is no character.
pub fn paste() -> String {
    // SAFETY: SFML makes a string that is ours to delete, whose data ends in a zero.
    unsafe {
        let text = sfClipboard_getUnicodeString();
        let data = sfString_getData(text);
        let codes = (0..).map(|index| *data.add(index)).take_while(|&code| code != 0);
        let letters = codes.filter_map(char::from_u32).collect();
        sfString_delete(text);
        letters
    }
}
