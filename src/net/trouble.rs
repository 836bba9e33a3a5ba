//! Why two machines cannot play, or cannot play on, in words for the player.

use language::{Message, message};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Message::from(self))]
pub enum Trouble {
    OtherRelease,
    WrongCode,
    Full,
    TooManyGuesses,
    NoAnswer,
    Silent,
    Left,
    /// From the game, and not from the lobby.
    Withdrew,
    Diverged,
    Garbled,
    Levels(Message),
    Socket(String),
}

impl From<&Trouble> for Message {
    fn from(trouble: &Trouble) -> Self {
        match trouble {
            Trouble::OtherRelease => message!("trouble-release"),
            Trouble::WrongCode => message!("trouble-code"),
            Trouble::Full => message!("trouble-full"),
            Trouble::TooManyGuesses => message!("trouble-guesses"),
            Trouble::NoAnswer => message!("trouble-no-answer"),
            Trouble::Silent => message!("trouble-silent"),
            Trouble::Left | Trouble::Withdrew => message!("trouble-left"),
            Trouble::Diverged => message!("trouble-diverged"),
            Trouble::Garbled => message!("trouble-garbled"),
            Trouble::Levels(cause) => message!("trouble-levels", cause),
            Trouble::Socket(cause) => message!("trouble-socket", cause),
        }
    }
}

impl Trouble {
    pub fn translated(&self) -> String {
        Message::from(self).translated()
    }
}
