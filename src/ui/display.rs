//! Finds out whether a window can be opened, before SFML tries.

use anyhow::Result;

/// SFML aborts the process when there is no display, so ask Xlib first.
#[cfg(all(unix, not(target_os = "macos")))]
pub fn require_display() -> Result<()> {
    use std::ffi::{c_char, c_int, c_void};
    unsafe extern "C" {
        fn XOpenDisplay(name: *const c_char) -> *mut c_void;
        fn XQueryExtension(
            display: *mut c_void,
            name: *const c_char,
            opcode: &mut c_int,
            event: &mut c_int,
            error: &mut c_int,
        ) -> c_int;
    }
    // SAFETY: a null name means `$DISPLAY`. The connection is left open, because a server that
    // loses its last client resets, and would refuse SFML's.
    let display = unsafe { XOpenDisplay(std::ptr::null()) };
    anyhow::ensure!(!display.is_null(), "no display: check DISPLAY, or run a game with --headless");
    // SAFETY: the connection is open, and the name ends in a NUL.
    let has_gl = unsafe { XQueryExtension(display, c"GLX".as_ptr(), &mut 0, &mut 0, &mut 0) } != 0;
    anyhow::ensure!(has_gl, "this display has no OpenGL (GLX): run a game with --headless");
    Ok(())
}

#[cfg(not(all(unix, not(target_os = "macos"))))]
pub fn require_display() -> Result<()> {
    Ok(())
}
