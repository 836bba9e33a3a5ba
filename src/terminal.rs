//! Messages for whoever started the program.

use std::io::{self, Write};

use crate::level::printable;

/// One line on standard error.
pub fn complain(message: impl std::fmt::Display) {
    // With standard error gone there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}
