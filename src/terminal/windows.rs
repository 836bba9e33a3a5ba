//! Reaches the user of a windowed program, to which Windows gives no console.

use std::ffi::c_void;
use std::ptr;

type Handle = *mut c_void;

const INPUT: i32 = -10;
const OUTPUT: i32 = -11;
const ERRORS: i32 = -12;
const PARENT_PROCESS: u32 = u32::MAX;
const UNKNOWN_TYPE: u32 = 0;
const ERROR_ICON: u32 = 0x10;

// None of these reads through a handle: a bad one only makes the call fail.
#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn AttachConsole(process: u32) -> i32;
    safe fn GetStdHandle(stream: i32) -> Handle;
    safe fn SetStdHandle(stream: i32, handle: Handle) -> i32;
    safe fn GetFileType(handle: Handle) -> u32;
}

#[link(name = "user32")]
unsafe extern "system" {
    fn MessageBoxW(owner: Handle, text: *const u16, title: *const u16, style: u32) -> i32;
}

/// Borrows the console of whoever started the program. After a double click there is none.
pub fn attach_console() {
    let redirected = [INPUT, OUTPUT, ERRORS].map(|stream| Some(stream).zip(handle_of(stream)));
    AttachConsole(PARENT_PROCESS);
    // Attaching may have taken these from their files and pipes.
    for (stream, handle) in redirected.into_iter().flatten() {
        SetStdHandle(stream, handle);
    }
}

/// Shows `text` in a box, and waits. A command is never held up so, as a script may have run it.
pub fn alert_after_double_click(text: &str) {
    if std::env::args_os().len() == 1 && handle_of(ERRORS).is_none() {
        let [text, title] =
            [text, "Flockout"].map(|it| Vec::from_iter(it.encode_utf16().chain([0])));
        // SAFETY: both strings end in a zero, and outlive the call.
        unsafe { MessageBoxW(ptr::null_mut(), text.as_ptr(), title.as_ptr(), ERROR_ICON) };
    }
}

/// `None` if the stream leads nowhere.
fn handle_of(stream: i32) -> Option<Handle> {
    Some(GetStdHandle(stream)).filter(|&handle| GetFileType(handle) != UNKNOWN_TYPE)
}
