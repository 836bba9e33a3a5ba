//! Reads and replaces whole files, and lets running copies of the game take turns at it.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use atomic_write_file::AtomicWriteFile;

use crate::level::Problem;
use crate::level::folder::name_of;
use crate::level::text::{self, Text};

/// How long to wait for another copy. A write takes milliseconds, so after this it has stopped.
const PATIENCE: Duration = Duration::from_secs(1);
const POLL: Duration = Duration::from_millis(1);
/// `AtomicWriteFile` drafts `name` as `.name.` and this many random characters.
const DRAFT_SUFFIX_LENGTH: usize = 6;

/// Whatever happens, `path` holds either all that it held or all of `bytes`. Creates the folder.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A rename would replace a link rather than its target, and ignore a file's protection.
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    if path.metadata().is_ok_and(|file| file.permissions().readonly()) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
    }
    fs::create_dir_all(folder_of(&path))?;
    let mut draft = AtomicWriteFile::open(path)?;
    draft.write_all(bytes)?;
    draft.commit()
}

/// `None` if there is no such file.
pub fn read(file: &Path, most_kib: u64) -> Result<Option<Text>, Problem> {
    match file.metadata().map_err(|error| error.kind()) {
        Err(ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        _ => text::read(file, most_kib).map(Some),
    }
}

/// Takes locks, and remembers whether waiting for one is worth it.
#[derive(Default)]
pub struct Turns {
    /// The last wait was in vain, so a stopped copy stalls this one only once.
    has_given_up: bool,
}

/// The sole right to write in a folder, or to one file. The system takes it back from a copy that dies.
pub struct Lock(File);

impl Turns {
    /// Locks the folder of `file`, and clears away any draft of it that a killed copy left.
    pub fn lock(&mut self, file: &Path) -> io::Result<Lock> {
        let lock = open_lock(folder_of(file), ".lock")?;
        let deadline = Instant::now() + if self.has_given_up { Duration::ZERO } else { PATIENCE };
        // Any other error is a file system without locks, where writing still beats not writing.
        while let Err(TryLockError::WouldBlock) = lock.try_lock() {
            if Instant::now() >= deadline {
                self.has_given_up = true;
                return Err(ErrorKind::WouldBlock.into());
            }
            thread::sleep(POLL);
        }
        self.has_given_up = false;
        remove_drafts(file);
        Ok(Lock(lock))
    }
}

impl Lock {
    /// For as long as this copy works on `file`. It does not wait for another that does.
    pub fn on_file(file: &Path) -> io::Result<Self> {
        let lock = open_lock(folder_of(file), &format!(".{}.lock", name_of(file)))?;
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Err(ErrorKind::WouldBlock.into());
        }
        remove_drafts(file);
        Ok(Self(lock))
    }
}

impl Drop for Lock {
    /// Closing alone would leave it locked while a child process is being started.
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

fn open_lock(folder: &Path, name: &str) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    File::options().append(true).create(true).read(true).open(folder.join(name))
}

fn remove_drafts(file: &Path) {
    let prefix = format!(".{}.", file.file_name().unwrap_or_default().display());
    for entry in fs::read_dir(folder_of(file)).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let suffix = name.to_str().and_then(|name| name.strip_prefix(&prefix));
        if suffix.is_some_and(|suffix| suffix.len() == DRAFT_SUFFIX_LENGTH) {
            // One that will not go does no harm.
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}
