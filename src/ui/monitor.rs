//! Moves a fullscreen window to another monitor. SFML always opens one on the first.

pub use platform::fill_monitor_at;

#[cfg(all(unix, not(target_os = "macos")))]
mod platform {
    use std::ffi::{c_int, c_ulong, c_void};

    use sfml::graphics::RenderWindow;
    use sfml::system::Vector2i;

    use crate::ui::display::connection;

    unsafe extern "C" {
        /// In `sfml_gaps.cpp`.
        fn flockout_fill_monitor_at(display: *mut c_void, window: c_ulong, x: c_int, y: c_int);
    }

    /// `point` is in pixels of the whole desktop.
    pub fn fill_monitor_at(window: &mut RenderWindow, point: Vector2i) {
        if let Some(display) = connection() {
            // SAFETY: the connection is open and only this thread uses it, and the window exists.
            unsafe {
                flockout_fill_monitor_at(display.as_ptr(), window.system_handle(), point.x, point.y)
            };
        }
    }
}

#[cfg(windows)]
mod platform {
    use std::ffi::c_void;

    use sfml::graphics::RenderWindow;
    use sfml::system::Vector2i;

    const MONITOR_DEFAULTTOPRIMARY: u32 = 1;
    const MONITORINFOF_PRIMARY: u32 = 1;

    #[repr(C)]
    #[derive(Default)]
    struct MonitorInfo {
        bytes: u32,
        edges: [i32; 4],
        work_area: [i32; 4],
        flags: u32,
    }

    #[link(name = "user32")]
    unsafe extern "system" {
        fn MonitorFromPoint(point: Vector2i, fallback: u32) -> *mut c_void;
        fn GetMonitorInfoW(monitor: *mut c_void, info: &mut MonitorInfo) -> i32;
    }

    /// `point` is in pixels of the whole desktop.
    pub fn fill_monitor_at(window: &mut RenderWindow, point: Vector2i) {
        let mut info = MonitorInfo { bytes: size_of::<MonitorInfo>() as u32, ..Default::default() };
        // SAFETY: a `Vector2i` is laid out as a `POINT`, and `info` states its own size.
        let found = unsafe {
            GetMonitorInfoW(MonitorFromPoint(point, MONITOR_DEFAULTTOPRIMARY), &mut info)
        };
        if found != 0 && info.flags & MONITORINFOF_PRIMARY == 0 {
            let [left, top, right, bottom] = info.edges;
            window.set_size((right.abs_diff(left), bottom.abs_diff(top)));
            window.set_position(Vector2i::new(left, top));
        }
    }
}

#[cfg(target_os = "macos")]
mod platform {
    /// SFML's choice stands.
    pub fn fill_monitor_at(_: &mut sfml::graphics::RenderWindow, _: sfml::system::Vector2i) {}
}
