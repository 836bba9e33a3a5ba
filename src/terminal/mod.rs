//! Messages for whoever started the program, and their signals.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use formats::printable;

#[cfg(windows)]
pub mod windows;

/// One line on standard error.
pub fn complain(message: impl std::fmt::Display) {
    // With standard error gone there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}

/// Says why the program has to end.
pub fn report_failure(cause: &str) {
    complain(cause);
    #[cfg(windows)]
    windows::alert_after_double_click(cause);
}

/// A flag for the signals with which a system, a terminal or a person ends a program.
pub fn watch_for_signals() -> io::Result<Arc<AtomicBool>> {
    let flag = Arc::default();
    let signals = signal_hook::consts::TERM_SIGNALS.iter();
    #[cfg(unix)]
    let signals = signals.chain(&[signal_hook::consts::SIGHUP]);
    for &signal in signals {
        signal_hook::flag::register(signal, Arc::clone(&flag))?;
    }
    Ok(flag)
}
