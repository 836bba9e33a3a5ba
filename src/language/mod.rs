//! The words that the window shows, in the player's language. They are written in Fluent, in
//! `assets/languages/`, and the code knows only their ids.
//!
//! `tr!("page", page = 2, pages)` gives text at once, in the language in use. `message!` takes the
//! same arguments and leaves the language open, for what may also reach a terminal. An id may
//! capture a variable, as in `tr!("drop-{key}")`.

mod catalogue;
mod shelf;
#[cfg(test)]
mod tests;
mod utterance;

pub use catalogue::speak;
pub use shelf::{Shelf, Tag};
pub use utterance::Message;

macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::language::Message::new(format_args!($id))
            $(.with(stringify!($name), $crate::language::argument!($name $($value)?)))*
    };
}

macro_rules! tr {
    ($($message:tt)*) => { $crate::language::message!($($message)*).translated() };
}

/// A name alone stands for the variable of that name.
macro_rules! argument {
    ($name:ident) => {
        $name
    };
    ($name:ident $value:expr) => {
        $value
    };
}

pub(crate) use {argument, message, tr};
