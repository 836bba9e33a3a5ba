//! Why a file was not read or written, and how the player is told.

use std::io;
use std::path::Path;

use formats::{Problem, plain_cause, printable};
use language::{Message, message};

/// A file with more mistakes than this is not what it is taken for, and one more would not help.
const MOST_NAMED: usize = 40;

#[derive(Debug)]
pub enum Fault {
    /// Damaged, or from a newer release. Such a file is never replaced or deleted.
    Unreadable(Vec<Problem>),
    Unwritable(io::Error),
}

impl From<Problem> for Fault {
    fn from(problem: Problem) -> Self {
        Self::Unreadable(vec![problem])
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Unwritable(error)
    }
}

impl Fault {
    pub fn sentence(&self, file: &Path) -> Message {
        match self {
            Self::Unwritable(error) => {
                message!("store-unwritable", file = file.display(), cause = plain_cause(error))
            }
            Self::Unreadable(problems) => {
                message!("store-unreadable", problems = printable(&listing(problems)))
            }
        }
    }
}

/// The file is named once.
fn listing(problems: &[Problem]) -> String {
    let later = |problem: &Problem| Problem { file: "".into(), ..problem.clone() }.to_string();
    let later =
        problems.iter().take(MOST_NAMED).skip(1).map(|it| later(it).replacen(':', "line ", 1));
    let more = problems.len().checked_sub(MOST_NAMED + 1).map(|it| format!("and {} more", it + 1));
    Vec::from_iter(problems.first().map(Problem::to_string).into_iter().chain(later).chain(more))
        .join("; ")
}

/// Sentences for the player, each said once.
#[derive(Default)]
pub struct Complaints {
    all: Vec<Message>,
    taken: usize,
}

impl Complaints {
    pub fn add(&mut self, notice: Message) {
        if !self.all.contains(&notice) {
            self.all.push(notice);
        }
    }

    pub fn take(&mut self) -> Vec<Message> {
        let unsaid = self.all[self.taken..].to_vec();
        self.taken = self.all.len();
        unsaid
    }
}

#[cfg(test)]
mod tests {
    use std::io::ErrorKind;

    use super::*;

    #[test]
    fn a_full_disk_is_named_once() {
        let mut notices = Complaints::default();
        let fail = |notices: &mut Complaints| {
            notices.add(Fault::Unwritable(ErrorKind::StorageFull.into()).sentence(Path::new("a")));
            Vec::from_iter(notices.take().iter().map(Message::to_string))
        };
        let expected =
            "Cannot save a: the disk is full. Play goes on, and Flockout will try again.";
        assert_eq!(fail(&mut notices), [expected]);
        assert!(fail(&mut notices).is_empty());
    }
}
