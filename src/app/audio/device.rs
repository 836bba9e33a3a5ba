//! Opens the sound device, and finds out whether there is one.

use std::ffi::c_void;

use sfml::audio::Sound;

unsafe extern "C" {
    /// From OpenAL, which SFML links. It takes nothing, and may be called at any time.
    safe fn alcGetCurrentContext() -> *mut c_void;
}

/// SFML keeps the device open for as long as any sound exists.
pub struct Device {
    _holder: Sound<'static>,
}

impl Device {
    /// SFML reports no failure, and would try again, with a page of complaints, for every clip.
    pub fn open() -> Option<Self> {
        let device = Self { _holder: Sound::new() };
        (!alcGetCurrentContext().is_null()).then_some(device)
    }
}
