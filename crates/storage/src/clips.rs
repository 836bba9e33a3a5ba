//! Clips that are being made. Each takes seconds, so it has a thread of its own, and neither a
//! frame nor the writer waits for it.

use std::io;
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use formats::plain_cause;
use language::{Message, message};

use super::disk::write_atomically;
use super::folders::Folders;

type News = Result<Message, Message>;

#[derive(Default)]
pub struct Clips {
    under_way: Vec<JoinHandle<News>>,
    /// Held by the one that is being made. So they share no number, and leave the game its cores.
    turn: Arc<Mutex<()>>,
}

impl Clips {
    pub fn start(
        &mut self,
        folders: Folders,
        make: impl FnOnce() -> io::Result<Vec<u8>> + Send + 'static,
    ) {
        let turn = Arc::clone(&self.turn);
        self.under_way.push(thread::spawn(move || {
            let _turn = turn.lock();
            let saved = make().and_then(|bytes| {
                let file = folders.new_clip()?;
                write_atomically(&file, &bytes).map(|()| file)
            });
            match saved {
                Ok(file) => Ok(message!("screenshot-saved", file = file.display())),
                Err(error) => Err(message!("clip-failed", cause = plain_cause(&error))),
            }
        }));
    }

    /// Of those that have finished. One that panicked has said so on standard error.
    pub fn take_news(&mut self) -> impl Iterator<Item = News> {
        self.under_way.extract_if(.., |clip| clip.is_finished()).flat_map(JoinHandle::join)
    }

    pub fn wait_for_all(&mut self) -> impl Iterator<Item = News> {
        self.under_way.drain(..).flat_map(JoinHandle::join)
    }
}
