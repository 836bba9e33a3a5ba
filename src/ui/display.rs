//! Finds out whether a window can be opened, before SFML tries.

#[cfg(all(unix, not(target_os = "macos")))]
pub use x11::{connection, require_display};

#[cfg(any(windows, target_os = "macos"))]
pub fn require_display() -> anyhow::Result<()> {
    Ok(())
}

#[cfg(all(unix, not(target_os = "macos")))]
mod x11 {
    use std::ffi::{c_char, c_int, c_void};
    use std::ptr::{self, NonNull};

    use anyhow::{Context, Result, ensure};

    unsafe extern "C" {
        safe fn XInitThreads() -> c_int;
        fn XOpenDisplay(name: *const c_char) -> Option<NonNull<c_void>>;
        fn XQueryExtension(
            display: NonNull<c_void>,
            name: *const c_char,
            opcode: &mut c_int,
            event: &mut c_int,
            error: &mut c_int,
        ) -> c_int;
    }

    /// This thread's own connection to the X server. It is never closed, because a server that
    /// loses its last client resets, and would refuse SFML's.
    pub fn connection() -> Option<NonNull<c_void>> {
        thread_local! {
            // SAFETY: a null name means `$DISPLAY`.
            static DISPLAY: Option<NonNull<c_void>> = unsafe { XOpenDisplay(ptr::null()) };
        }
        DISPLAY.with(|display| *display)
    }

    /// SFML aborts the process when there is no display, so ask Xlib first.
    pub fn require_display() -> Result<()> {
        // A clip is drawn on a thread of its own. Xlib before 1.8 must be told, before any other call.
        XInitThreads();
        let display =
            connection().context("no display: check DISPLAY, or run a game with --headless")?;
        // SAFETY: the connection is open, and the name ends in a NUL.
        let has_gl =
            unsafe { XQueryExtension(display, c"GLX".as_ptr(), &mut 0, &mut 0, &mut 0) } != 0;
        ensure!(has_gl, "this display has no OpenGL (GLX): run a game with --headless");
        Ok(())
    }
}
