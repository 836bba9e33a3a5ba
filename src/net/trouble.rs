//! Why two machines cannot play, or cannot play on, in words for the player.

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error("The host has a different release of Flockout. You both need the same one.")]
    OtherRelease,
    #[error("The code is wrong. Ask the host for the one on their screen.")]
    WrongCode,
    #[error("That game is full: it already has two players.")]
    Full,
    #[error("The host has had too many wrong codes. Try again in a minute.")]
    TooManyGuesses,
    #[error("No answer from the host. Check the address, and that the host's UDP port is open.")]
    NoAnswer,
    #[error("The connection is lost: the other machine has stopped answering.")]
    Silent,
    #[error("The other player has left.")]
    Left,
    #[error("The two games have diverged: the machines no longer agree on what happened.")]
    Diverged,
    #[error("The other machine sent something that Flockout cannot read.")]
    Garbled,
    #[error("These levels cannot be played on two machines: {0}")]
    Levels(String),
    #[error("The network cannot be used: {0}")]
    Socket(String),
}
