//! File operations that wait out a virus scanner or an indexer. On Windows these hold a file for a
//! moment after it changes, and nothing else can open, replace or remove it meanwhile.

use std::fs::{self, File, OpenOptions};
use std::path::Path;
use std::time::Duration;
use std::{io, thread};

/// The pause doubles with each retry, so they come to about a second.
const FIRST_PAUSE: Duration = Duration::from_millis(1);
const RETRIES: u32 = 10;

/// Windows's error codes.
const ACCESS_DENIED: i32 = 5;
const SHARING_VIOLATION: i32 = 32;
const LOCK_VIOLATION: i32 = 33;
const HELD: &[i32] = if cfg!(windows) { &[SHARING_VIOLATION, LOCK_VIOLATION] } else { &[] };
/// Replacing a held file is reported as a lack of permission.
const HELD_OR_DENIED: &[i32] =
    if cfg!(windows) { &[SHARING_VIOLATION, LOCK_VIOLATION, ACCESS_DENIED] } else { &[] };

pub fn open(file: &Path, options: &OpenOptions) -> io::Result<File> {
    retry(HELD, || options.open(file))
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    retry(HELD_OR_DENIED, || fs::rename(from, to))
}

pub fn remove_file(file: &Path) -> io::Result<()> {
    retry(HELD_OR_DENIED, || fs::remove_file(file))
}

fn retry<T>(passing: &[i32], mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for retry in 0..RETRIES {
        match attempt() {
            Err(error) if error.raw_os_error().is_some_and(|code| passing.contains(&code)) => {
                thread::sleep(FIRST_PAUSE * (1 << retry));
            }
            outcome => return outcome,
        }
    }
    attempt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_held_file_is_waited_for_but_not_for_ever_and_no_other_fault_is() {
        for (code, failures, wanted) in [
            (SHARING_VIOLATION, 3, (true, 4)),
            (SHARING_VIOLATION, u32::MAX, (false, RETRIES + 1)),
            (ACCESS_DENIED, 3, (false, 1)),
        ] {
            let mut tries = 0;
            let outcome = retry(&[SHARING_VIOLATION], || {
                tries += 1;
                if tries > failures { Ok(()) } else { Err(io::Error::from_raw_os_error(code)) }
            });
            assert_eq!((outcome.is_ok(), tries), wanted);
        }
    }
}
