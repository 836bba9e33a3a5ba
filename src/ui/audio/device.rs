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
        #[cfg(target_os = "linux")]
        alsa::hush();
        let device = Self { _holder: Sound::new() };
        (!alcGetCurrentContext().is_null()).then_some(device)
    }
}

#[cfg(target_os = "linux")]
mod alsa {
    use std::ffi::{c_char, c_int, c_void};

    const RTLD_LAZY: c_int = 1;

    type Text = *const c_char;
    type Handler = extern "C" fn(Text, c_int, Text, c_int, Text, *mut c_void);
    type SetHandler = unsafe extern "C" fn(Handler) -> Option<Handler>;

    unsafe extern "C" {
        fn dlopen(file: Text, flags: c_int) -> *mut c_void;
        /// Typed for the one symbol that is asked of it.
        fn dlsym(library: *mut c_void, name: Text) -> Option<SetHandler>;
    }

    /// Drops ALSA's messages on this thread. With no sound card it traces eight lines through
    /// its configuration, and then OpenAL gives the cause in one.
    pub fn hush() {
        extern "C" fn ignore(_: Text, _: c_int, _: Text, _: c_int, _: Text, _: *mut c_void) {}

        // SAFETY: the types are those of <alsa/error.h>, and the library is never unloaded.
        // It is loaded by name, as OpenAL loads it, because a system need not have it.
        unsafe {
            let library = dlopen(c"libasound.so.2".as_ptr(), RTLD_LAZY);
            if !library.is_null()
                && let Some(set_handler) = dlsym(library, c"snd_lib_error_set_local".as_ptr())
            {
                set_handler(ignore);
            }
        }
    }
}
