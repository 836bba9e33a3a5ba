//! Why a file was not read or written, and how the player is told.

use std::io::{self, ErrorKind};
use std::path::Path;

use crate::level::{Problem, printable};

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    /// Damaged, or from a newer release. Such a file is never replaced or deleted.
    #[error(transparent)]
    Unreadable(#[from] Problem),
    #[error(transparent)]
    Unwritable(#[from] io::Error),
}

/// Sentences for the player, each said once.
#[derive(Default)]
pub struct Complaints {
    all: Vec<String>,
    taken: usize,
}

impl Complaints {
    pub fn add(&mut self, notice: &str) {
        let notice = printable(notice);
        if !self.all.contains(&notice) {
            self.all.push(notice);
        }
    }

    /// The value of an attempt on `file`, or else a notice.
    pub fn check<T>(&mut self, file: &Path, attempt: Result<T, impl Into<Fault>>) -> Option<T> {
        attempt.map_err(|fault| self.add(&sentence(file, fault.into()))).ok()
    }

    pub fn take(&mut self) -> Vec<String> {
        let unsaid = self.all[self.taken..].to_vec();
        self.taken = self.all.len();
        unsaid
    }
}

fn sentence(file: &Path, fault: Fault) -> String {
    let error = match fault {
        Fault::Unwritable(error) => error,
        Fault::Unreadable(problem) => {
            return format!(
                "{problem}. Nothing is saved to this file until you mend it or move it."
            );
        }
    };
    let cause = cause_of(&error);
    format!("Cannot save {}: {cause}. Play goes on, and Flockout will try again.", file.display())
}

/// Why a file was not written, in a player's words.
pub fn cause_of(error: &io::Error) -> String {
    let cause = match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "the disk is full",
        ErrorKind::ReadOnlyFilesystem => "the disk is read-only",
        ErrorKind::PermissionDenied => "it is read-only",
        ErrorKind::WouldBlock => "another Flockout is using it",
        ErrorKind::AlreadyExists | ErrorKind::NotADirectory => "a file is in the way of its folder",
        _ => &error.to_string(),
    };
    cause.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_disk_is_named_once() {
        let mut notices = Complaints::default();
        let fail = |notices: &mut Complaints| {
            notices.check(Path::new("a"), Err::<(), _>(io::Error::from(ErrorKind::StorageFull)));
            notices.take()
        };
        let expected =
            "Cannot save a: the disk is full. Play goes on, and Flockout will try again.";
        assert_eq!(fail(&mut notices), [expected]);
        assert!(fail(&mut notices).is_empty());
    }
}
