//! The system's default sound device, for as long as it stays the default and plugged in.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use language::{Message, message};
use rodio::cpal::traits::HostTrait;
use rodio::cpal::{self, BufferSize, ErrorKind};
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Source};

/// Frames that the device takes at a time. It holds two batches, so this sets a cue's delay.
const BATCH: u32 = 1024;
/// The device plays on after these.
const HARMLESS: [ErrorKind; 3] =
    [ErrorKind::Xrun, ErrorKind::DeviceChanged, ErrorKind::RealtimeDenied];

pub struct Device {
    sink: MixerDeviceSink,
    is_lost: Arc<AtomicBool>,
}

impl Device {
    /// `None` if there is none to be had just now.
    pub fn open() -> Option<Self> {
        #[cfg(target_os = "linux")]
        alsa::hush();
        let is_lost = Arc::new(AtomicBool::new(false));
        let alarm = Arc::clone(&is_lost);
        // Asking for the default host would panic if ALSA's configuration has a mistake.
        let host = cpal::host_from_id(*cpal::available_hosts().first()?).ok()?;
        let mut sink = (DeviceSinkBuilder::from_device(host.default_output_device()?).ok()?)
            .with_buffer_size(BufferSize::Fixed(BATCH))
            .with_error_callback(move |error: cpal::Error| {
                if !HARMLESS.contains(&error.kind()) {
                    alarm.store(true, Ordering::Relaxed);
                }
            })
            .open_sink_or_fallback()
            .ok()?;
        sink.log_on_drop(false);
        Some(Self { sink, is_lost })
    }

    /// The device reads `source` on a thread of its own, at whatever rate and width it has.
    pub fn play(&self, source: impl Source + Send + 'static) {
        self.sink.mixer().add(source);
    }

    /// It was unplugged, or another has become the default.
    pub fn is_lost(&self) -> bool {
        self.is_lost.load(Ordering::Relaxed)
    }
}

/// For when no device opens. Where PipeWire runs there should be one, through its bridge to ALSA.
pub fn advice() -> Option<Message> {
    let socket = Path::new(&std::env::var_os("XDG_RUNTIME_DIR")?).join("pipewire-0");
    socket.exists().then(|| message!("sound-no-bridge"))
}

#[cfg(target_os = "linux")]
mod alsa {
    use std::ffi::{c_char, c_int};

    type Text = *const c_char;
    /// In C a format's arguments follow, which the caller both pushes and clears.
    type Handler = extern "C" fn(Text, c_int, Text, c_int, Text);

    unsafe extern "C" {
        safe fn snd_lib_error_set_handler(handler: Handler) -> c_int;
    }

    /// Drops ALSA's messages. With no sound card it prints eight lines at every try.
    pub fn hush() {
        extern "C" fn ignore(_: Text, _: c_int, _: Text, _: c_int, _: Text) {}
        snd_lib_error_set_handler(ignore);
    }
}
