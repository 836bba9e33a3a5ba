//! Holds the screen saver off. Systems do not count a gamepad as someone being there.

pub use platform::Wakefulness;

#[cfg(all(unix, not(target_os = "macos")))]
mod platform {
    use std::ffi::{c_int, c_void};
    use std::time::{Duration, Instant};

    use crate::ui::display::connection;

    /// Well inside the shortest wait that a screen saver can be given.
    const PERIOD: Duration = Duration::from_secs(10);

    unsafe extern "C" {
        fn XResetScreenSaver(display: *mut c_void) -> c_int;
        fn XFlush(display: *mut c_void) -> c_int;
    }

    #[derive(Default)]
    pub struct Wakefulness(Option<Instant>);

    impl Wakefulness {
        /// Call on every frame.
        pub fn update(&mut self, is_wanted: bool) {
            if is_wanted
                && self.0.is_none_or(|last| last.elapsed() > PERIOD)
                && let Some(display) = connection()
            {
                self.0 = Some(Instant::now());
                // SAFETY: the connection is open, and only this thread uses it.
                unsafe {
                    XResetScreenSaver(display.as_ptr());
                    XFlush(display.as_ptr());
                }
            }
        }
    }
}

#[cfg(any(windows, target_os = "macos"))]
mod platform {
    #[derive(Default)]
    pub struct Wakefulness(Option<keepawake::KeepAwake>);

    impl Wakefulness {
        /// Call on every frame.
        pub fn update(&mut self, is_wanted: bool) {
            let hold = || keepawake::Builder::default().display(true).reason("Playing").create();
            self.0 = is_wanted.then(|| self.0.take().or_else(|| hold().ok())).flatten();
        }
    }
}
