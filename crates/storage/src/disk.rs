//! Reads and replaces whole files, and lets running copies of the game take turns at it.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use formats::folder::name_of;
use formats::text::{self, Text};
use formats::{Problem, busy};
use language::message;
use tempfile::NamedTempFile;

/// How long to wait for another copy. A write takes milliseconds, so after this it has stopped.
const PATIENCE: Duration = Duration::from_secs(1);
const POLL: Duration = Duration::from_millis(1);
/// Ends the name of a file that is still being written. Only such files are ever cleared away.
pub const UNFINISHED: &str = ".flockout-unfinished";
/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// Whatever happens, `path` holds either all that it held or all of `bytes`. Creates the folder.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A rename would replace a link rather than its target, and ignore a file's protection.
    let path = target_of(path);
    let permissions = path.metadata().ok().map(|file| file.permissions());
    if permissions.as_ref().is_some_and(|it| it.readonly()) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, message!("cause-read-only")));
    }
    let part = unfinished(&path, bytes)?;
    permissions.map_or(Ok(()), |it| part.as_file().set_permissions(it))?;
    busy::rename(&part.into_temp_path(), &path)?;
    // Makes the rename last through a power cut, on systems that can.
    _ = File::open(folder_of(&path)).and_then(|folder| folder.sync_all());
    Ok(())
}

/// As `write_atomically`, but it fails if anything has that name, or takes it meanwhile.
pub fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    Ok(unfinished(path, bytes)?.persist_noclobber(path).map(drop)?)
}

/// The `bytes`, on the disk beside `path`. Dropping it clears it away.
fn unfinished(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder_of(path))?;
    let mut part = (tempfile::Builder::new().prefix(&unfinished_prefix(path)).suffix(UNFINISHED))
        .make_in(folder_of(path), |name| File::create_new(name))?;
    part.as_file_mut().write_all(bytes)?;
    part.as_file().sync_all()?;
    Ok(part)
}

/// Renames `file` to a name that is free, and gives that.
pub fn set_aside(file: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| file.with_added_extension(format!("damaged-{number}")));
    let free = names.find(|name| name.symlink_metadata().is_err()).expect("files are finite");
    busy::rename(file, &free).map(|()| free)
}

/// `None` if there is no such file, or nothing in it.
pub fn read(file: &Path, most_kib: u64) -> Result<Option<Text>, Problem> {
    match file.metadata().map_err(|error| error.kind()) {
        Err(ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        _ => {
            text::read(file, most_kib).map(|text| (!text.content.trim().is_empty()).then_some(text))
        }
    }
}

/// Takes locks, and remembers whether waiting for one is worth it.
#[derive(Default)]
pub struct Locker {
    /// The last wait was in vain, so a stopped copy stalls this one only once.
    has_given_up: bool,
}

/// The sole right to write in a folder, or to one file. The system takes it back from a copy that dies.
pub struct Lock(File);

impl Locker {
    /// Locks the folder of `file`, and clears away what a killed copy left unfinished of it.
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
        remove_unfinished(file);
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
        remove_unfinished(file);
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
    busy::open(&folder.join(name), File::options().append(true).create(true).read(true))
}

fn remove_unfinished(file: &Path) {
    let file = target_of(file);
    let prefix = unfinished_prefix(&file);
    for entry in fs::read_dir(folder_of(&file)).into_iter().flatten().flatten() {
        let is_ours = |name: &str| name.starts_with(&prefix) && name.ends_with(UNFINISHED);
        if entry.file_name().to_str().is_some_and(is_ours) {
            // One that will not go does no harm.
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Short, so that the longest name still leaves room for the rest.
fn unfinished_prefix(file: &Path) -> String {
    format!(".{:.40}.", name_of(file))
}

/// Where a chain of links ends, whether or not there is a file there yet.
fn target_of(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(folder_of(link).join(link.read_link().ok()?));
    std::iter::successors(Some(path.into()), follow).take(MOST_LINKS).last().unwrap_or_default()
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}
