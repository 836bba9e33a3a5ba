//! Messages for whoever started the program.

use std::io::{self, Write};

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
